"""Make gold by checking the linker's answers. The choices are stored by linker.userdata.labels."""
