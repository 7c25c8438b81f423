import psutil
import pytest

from linker.core import memory
from linker.graph.local.settings import memory_megabytes
from linker.loaders.budget import Budget

LIMIT = 5 << 29
V1 = "5:cpu,cpuacct:/docker/1\n4:memory:/docker/1\n0::/\n"


@pytest.fixture
def system(tmp_path, monkeypatch):
    """Lay out the files through which Linux tells of control groups."""
    monkeypatch.setattr(memory, "_ROOT", tmp_path)
    monkeypatch.delenv("LINKER_NEO4J_MEMORY", raising=False)

    def system(memberships, limits):
        files = {f"sys/fs/cgroup/{name}": f"{limit}\n" for name, limit in limits.items()}
        for name, content in (files | {"proc/self/cgroup": memberships}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content)

    return system


@pytest.mark.parametrize(
    ("memberships", "limits"),
    [
        ("0::/\n", {"memory.max": LIMIT}),
        ("0::/job/step:1\n", {"job/memory.max": LIMIT, "job/step:1/memory.max": "max"}),
        (V1, {"memory/memory.limit_in_bytes": LIMIT}),
        (V1, {"memory/memory.limit_in_bytes": 2**63, "memory/docker/1/memory.limit_in_bytes": LIMIT}),
    ],
)
def test_a_load_and_neo4j_take_their_shares_of_a_containers_limit(system, memberships, limits):
    system(memberships, limits)
    assert Budget.of(memory=None, jobs=None).memory == LIMIT // 2
    assert memory_megabytes() == (512, 512)


def test_with_no_limit_the_machines_memory_is_usable(system):
    assert memory.usable_memory() == psutil.virtual_memory().total
    system("0::/\n", {"memory.max": "max"})
    assert memory.usable_memory() == psutil.virtual_memory().total
