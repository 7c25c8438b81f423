"""Model-written rules that give a type to the articles where it is plain. The classifier learns from them."""

import re
from collections import Counter

from linker.core.records import CONCEPT, EVENT, ORGANISATION, OTHER, PERSON, PLACE, PRODUCT, TYPES, WORK


def by_word(**words):
    return {word.replace("_", " "): TYPES.index(name) for name in words for word in words[name].split()}


# What a thing is called in its qualifier, its description, or the plural of a category.
KINDS = by_word(
    person="""player politician footballer character actor actress singer writer officer cricketer author poet
    composer artist pitcher painter musician journalist philosopher mathematician lawyer ruler coach leader
    novelist wrestler soldier businessman businesswoman singer-songwriter historian architect physicist
    director engineer swimmer scientist commander professor physician athlete economist king queen driver
    chemist bishop founder activist quarterback sculptor guitarist producer boxer comedian playwright
    photographer scholar attorney pianist midfielder cyclist runner priest statesman entrepreneur theologian
    designer astronomer catcher judge manager monk golfer biologist gymnast rapper clergyman defender dancer
    nobleman noblewoman missionary cartoonist goaltender minister pilot fencer executive merchant conductor
    admiral outfielder explorer administrator emperor empress skier winger baseman goalkeeper linebacker
    educator rabbi defenceman diplomat editor saint screenwriter striker botanist president aviator jurist
    violinist linguist prince princess teacher infielder industrialist god goddess deity inventor governor
    philanthropist filmmaker aristocrat archbishop illustrator dramatist sailor geologist skater barrister
    mayor researcher programmer sultan consort naturalist songwriter rower cleric archaeologist soprano
    superhero supervillain drummer bassist senator congressman monarch pope pharaoh duke earl baron astronaut
    psychologist sociologist anthropologist critic presenter personality animator referee umpire jockey
    sprinter banker spy criminal murderer surgeon chef vocalist entertainer person mp general youtuber
    zoologist prophet martyr apostle""",
    organisation="""band company team club organization organisation university college school party newspaper
    magazine journal agency manufacturer airline corporation regiment battalion brigade squadron association
    institution firm label league retailer bank charity federation council committee parliament legislature
    orchestra choir duo trio quartet conglomerate subsidiary institute ministry army navy corps fraternity
    sorority denomination foundation broadcaster think_tank trade_union record_label radio_station
    television_station television_channel television_network tv_channel tv_network rock_group musical_group
    pop_group girl_group military_unit government_agency law_enforcement_agency football_club business
    restaurant_chain supermarket nonprofit militia gang wehrmacht am fm brewery automaker diocese court""",
    place="""village city town highway river district island municipality commune road airport stadium
    tributary mountain suburb lake park museum castle county settlement township bridge constellation hamlet
    province neighborhood neighbourhood skyscraper territory dam parish borough peak monastery stratovolcano
    volcano cemetery tower locality crater temple lighthouse canal country kingdom empire republic region
    constituency electorate building arena palace cathedral abbey mosque synagogue hotel street avenue square
    valley bay peninsula archipelago desert glacier forest sea ocean strait gulf continent planet asteroid
    galaxy nebula moon prefecture canton oblast zoo prison venue motorway freeway tunnel reservoir waterfall
    hill beach fortress fort railway_station metro_station railway_line train_station mountain_range
    protected_area census-designated_place unincorporated_community shopping_mall air_base capital u.s._state
    seaport port""",
    work="""album film song episode novel book single movie play poem opera ep sitcom musical painting novella
    documentary soundtrack miniseries manga anime symphony ballet memoir autobiography essay anthem hymn
    sculpture drama video_game computer_game television_series tv_series television_show tv_show game_show
    television_program television_programme comic_strip comic_book short_story board_game role-playing_game
    film_series novel_series radio_show talk_show soap_opera mixtape webcomic podcast treatise encyclopedia
    concerto cantata operetta ballad fairy_tale arcade_game adventure_game game_series animated_series""",
    event="""battle war election tournament season hurricane cyclone typhoon competition championship festival
    uprising invasion massacre earthquake siege rebellion revolt referendum riot ceremony concert_tour
    conflict tropical_storm military_operation military_campaign offensive disaster holiday scandal coup
    pay-per-view by-election expedition protest bombing terrorist_attack sporting_event multi-sport_event
    horse_race motor_race wrestling_event football_match summit pandemic spaceflight space_mission""",
    product="""software ship aircraft battleship cruiser destroyer submarine u-boat frigate warship automobile
    car locomotive missile rocket spacecraft satellite console helicopter tank rifle pistol smartphone
    motorcycle microprocessor operating_system programming_language web_browser aircraft_carrier airliner
    bomber space_probe home_computer personal_computer machine_gun mobile_phone media_player text_editor app
    game_engine search_engine linux_distribution roller_coaster soft_drink space_telescope truck typeface""",
    other="""language dialect tribe religion award prize medal treaty ethnic_group surname given_name statute
    court_case decoration racehorse alphabet indigenous_people legislation trophy nationality""",
    concept="""species genus moth bird plant mammal rodent fish tree insect beetle disease disorder syndrome
    term process method technique concept theory theorem compound element enzyme protein drug mineral dish
    genre subgenre algorithm measure phenomenon practice study discipline condition substance material
    instrument number mathematics biology physics chemistry linguistics geometry anatomy medicine economics
    psychology statistics philosophy geology astronomy botany zoology logic sociology mechanics grammar
    finance heraldry architecture food color colour rank currency coin sport dance list fruit grape wine
    cheese breed dinosaur reptile fungus muscle bone acid metal law_term emotion profession occupation
    computing engineering""",
)

# The names of infoboxes that are none of the KINDS, less the word "infobox".
INFOBOXES = by_word(
    person="""officeholder biography royalty sportsperson military_person christian_leader noble peer model
    football_biography baseball_biography basketball_biography nfl_biography afl_biography tennis_biography
    academic martial_artist comics_creator religious_biography prime_minister us_cabinet_official mlb_retired
    state_representative nflactive nflretired figure_skater volleyball_biography rugby_biography""",
    organisation="""political_party broadcast broadcasting_network publisher school_district uk_school
    national_military dotcom_company sports_league national_football_team union central_bank rail_company""",
    place="""station nrhp uk_place australian_place french_commune german_location italian_comune islands
    former_country body_of_water church religious_building military_structure military_installation geobox
    historic_site world_heritage_site ancient_site indian_jurisdiction rail_line u.s._county starbox_begin
    former_subdivision political_division swiss_town russian_inhabited_locality mountain_pass cityit""",
    work="""television vg cvg game artwork comic_book_title television_season musical_composition radio_show
    animanga/header graphic_novel book_series media_franchise hollywood_cartoon doctor_who_episode""",
    event="""military_conflict civilian_attack civil_conflict event recurring_event historical_event concert
    aircraft_occurrence aircraft_accident grand_prix_race_report olympic_event games weather_event""",
    product="""ship_begin aircraft_begin aircraft_type weapon os information_appliance computing_device cpu
    camera engine train computer cvg_system vg_system website file_format product""",
    other="""language_family scotus_case u.s._legislation uk_legislation military_award writing_system
    family_name thoroughbred_racehorse""",
    concept="""taxobox speciesbox automatic_taxobox subspeciesbox chembox chembox_new drugbox
    medical_condition medical_condition_(new) music_genre prepared_food gene dog_breed unit official_post
    political_post year probability_distribution particle grape_variety martial_art nobility_title""",
)

# The head of a title of several words, with its capital.
HEADS = by_word(
    organisation="""School University College Party Association Company Institute Society Council Group Club
    Records Corporation F.C. FC Department Academy Army Journal Union Regiment Foundation Ministry Squadron
    Press Bank Commission Corps Board Magazine Congress Federation Committee Authority Assembly Studios Band
    Brigade Orchestra Entertainment Agency Parliament Airlines Airways Battalion Bureau Police Forces
    Organization Organisation Limited Productions Publishing Inc. Inc Co. Ltd Ltd. Senate Administration Navy
    Laboratory Pictures Seminary Communications Fleet Gazette Industries Motors Technologies League Diocese
    Archdiocese Division Force Service Network Railroad Schools Fund Trust Guild Legislature Coalition A.F.C.
    team Times""",
    place="""County River Park District Island Islands Airport Stadium Township Province Bridge Street Castle
    Bay Lake Road Valley Creek Cathedral Palace Mountains Building Temple Square Arena Abbey Cemetery Hotel
    Avenue Beach Highway Canal Falls Dam Parish Glacier Peninsula Borough Expressway Municipality Tunnel
    Monastery Mosque Prefecture Gulf Airfield Basin Plaza Mall Canyon Reservoir Zoo Governorate Chapel
    Boulevard Strait Oblast Voivodeship Region Republic Kingdom Empire Duchy Desert Ocean Sea Museum Station
    Harbour Speedway Theatre Heights Springs station district province""",
    event="""Battle War Wars Cup Championship Championships Prix Festival Olympics Siege Tournament Revolution
    Massacre Rebellion Uprising Offensive Invasion Expedition Riots Marathon Crusade Revolt election elections
    season massacre earthquake bombing bombings playoffs by-election referendum riots Election Finals""",
    other="Award Awards Prize Medal Treaty Act Agreement Amendment language languages dialect people peoples",
    concept="""List Lists History Timeline Politics Economy Geography Demographics Culture Comparison Minister
    Secretary President Governor Mayor Archbishop Flag Cinema relations theorem syndrome acid disease cuisine
    discography literature architecture mythology theory equation algorithm chloride oxide century""",
)

_MONTH = "(January|February|March|April|May|June|July|August|September|October|November|December)"
_TITLES = [
    (CONCEPT, r"^(Lists? of |[\d\W]+s?( BCE?| AD| CE)?$|[\d–-]+s? in |\d+\w\w[ -](century|millennium))"),
    (CONCEPT, rf"^(\d+ )?{_MONTH}( \d+)?(,? \d+)?$"),
    (PRODUCT, r"^(USS|HMS|HMAS|HMCS|SMS|USNS|RMS|SS|MV|USCGC|INS) |[ -]class \w+$"),
    (PRODUCT, r"^\w+(an|ese|ch) (submarine|\w+ship|cruiser|destroyer) [A-Z]"),
    (PRODUCT, r"^(Boeing|Airbus|Lockheed|Messerschmitt|Sukhoi|Tupolev|Nokia|Intel|Windows|Cessna) \S*\d"),
    (EVENT, r"^(Operation|Hurricane|Typhoon|Tropical Storm|Cyclone|Super Bowl|UFC) [A-Z\d]| at the \d{4} "),
    (OTHER, r"^[A-Z].* v\. [A-Z]| Award for | Prize (in|for) | Act,? (of )?\d{4}$|^Order of the "),
    (PLACE, r"^(Mount|Lake|Fort|Cape|RAF|Interstate|Isle of) [A-Z\d]|\b(Route|Highway) \d+|Air Force Base$"),
    (PERSON, r", (\d+\w\w (Earl|Duke|Baron|Viscount|Marquess|Baronet)|Holy Roman Emperor)|[JS]r\.$"),
    (PERSON, r"^(Pope|Sir|Emperor|Empress) [A-Z]|^(Prince|Princess) [A-Z]\w+ of "),
    (PERSON, r"^[A-Z][a-z]+ [IVX]+ of [A-Z]|^[A-Z][a-z]+ [A-Z]\. [A-Z][a-z]+$"),
    (WORK, r"^(Symphony|Piano Concerto|Piano Sonata|String Quartet) No"),
    (WORK, r"^(I|I'm|You|Don't|It's|We|My|Let's) \w+ "),
]
_TITLE_RULES = [(type_, re.compile(pattern)) for type_, pattern in _TITLES]
_AFTER_HEAD = re.compile(
    r" (?:of|in|from|by|at|for|on|with|to|about|and|that|which|who|\w\w\w+ed|written|held|built|known|set)\b"
    r"|[,;:(]|\.$"
)
_COPULA = re.compile(r" (?:is|was|are|were) (?:an?|the) ")
_PEOPLE = re.compile(r"\d (births|deaths)$|^Living people$")


def plural(noun):
    if noun.endswith("man"):
        return f"{noun[:-3]}men"
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + ("es" if noun.endswith(("s", "ch", "sh", "x")) else "s")


_PLURALS = {plural(kind): type_ for kind, type_ in KINDS.items()}


def _kind(phrase, kinds):
    words = _AFTER_HEAD.split(phrase, maxsplit=1)[0].lower().split()
    return kinds.get(" ".join(words[-2:]), kinds.get(" ".join(words[-1:])))


def of_page(description, infobox, categories):
    """The type that two thirds of the page's evidence agrees on."""
    if description.startswith(("A ", "An ")) and not infobox:
        return CONCEPT if description.split()[1].islower() and _COPULA.search(description) else None
    name = infobox.replace("infobox", "").strip(" _")
    votes = Counter()
    if name != "musical artist":  # which bands have too
        votes[INFOBOXES.get(name, _kind(name, INFOBOXES | KINDS) if name else None)] += 3
    votes[_kind(_COPULA.split(description, maxsplit=1)[-1], KINDS)] += 2
    votes[PERSON] += 6 * any(map(_PEOPLE.search, categories))
    for category in categories:
        votes[_kind(category, _PLURALS)] += 1
    del votes[None]
    type_, most = votes.most_common(1)[0]
    return type_ if most >= 2 and 3 * most >= 2 * votes.total() else None


def of_title(title, places):
    """`places` are names that follow a comma in the titles of towns."""
    name, _, qualifier = title.removesuffix(")").partition(" (")
    if (type_ := _kind(qualifier, KINDS)) is not None or "born" in qualifier:
        return PERSON if type_ is None else type_
    for type_, rule in _TITLE_RULES:
        if rule.search(name):
            return type_
    words = re.split(r" (?:of|in|for|at|on|to) |, ", name, maxsplit=1)[0].split()
    if (
        " " in name
        and words
        and words[-1] in HEADS
        and (words[0] != "The" or HEADS[words[-1]] == ORGANISATION)
    ):
        return HEADS[words[-1]]
    if name.rpartition(", ")[2] in places and ", " in name and len(words) <= 3 and " of " not in name:
        return PLACE
    return None


def places_in(titles):
    """Names that often end a title after a comma, and that are titles themselves."""
    after_comma = Counter(title.rpartition(", ")[2] for title in titles if ", " in title)
    often = {
        name
        for name, count in after_comma.items()
        if count >= 15 and re.fullmatch(r"[A-Z][a-z ]{3}\D*", name)
    }
    return often & set(titles)
