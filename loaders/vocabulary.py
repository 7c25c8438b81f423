"""Names that wikitext uses and a dump's header does not list. All are in lower case."""

SPECIAL_NAMESPACE = -1
FILE_NAMESPACE = 6
CATEGORY_NAMESPACE = 14
_PROJECT_NAMESPACE = 4


def _names(text: str) -> list[str]:
    return [name.replace("_", " ") for name in text.split()]


# English names work on every wiki. An unknown alias of File is recognised by the file's extension.
NAMESPACES = {
    "special": SPECIAL_NAMESPACE,
    **dict.fromkeys(
        _names("""media talk user user_talk project project_talk file_talk image_talk mediawiki
        mediawiki_talk template template_talk help help_talk category_talk wikipedia wp wt"""),
        _PROJECT_NAMESPACE,
    ),
    **dict.fromkeys(_names("file image datei bild αρχείο εικόνα ファイル 画像"), FILE_NAMESPACE),
    **dict.fromkeys(
        _names("""category kategorie catégorie categoria categoría categorie kategoria kategori
        κατηγορία категория カテゴリ 分类 分類"""),
        CATEGORY_NAMESPACE,
    ),
}

FILE_EXTENSIONS = _names("jpg jpeg png svg gif tif tiff webp xcf pdf djvu ogg oga ogv webm wav mp3 flac mid")

OTHER_WIKIS = _names("""
    w wikt wiktionary n wikinews b wikibooks q wikiquote s wikisource oldwikisource species wikispecies
    v wikiversity voy wikivoyage c commons m meta metawikipedia d wikidata f wikifunctions mw wmf foundation
    wikimedia incubator outreach phab bugzilla wikitech toollabs tools toolforge nost doi hdl arxiv rfc issn
    google imdbname imdbtitle iarchive gutenberg wikia fandom meatball wikitravel memoryalpha oeis""")

LANGUAGES = _names("""
    aa ab ace ady af ak als alt am ami an ang anp ar arc ary arz as ast atj av avk awa ay az azb ba ban bar
    bat-smg bcl be be-tarask be-x-old bg bh bi bjn blk bm bn bo bpy br bs bug bxr ca cbk-zam cdo ce ceb ch
    cho chr chy ckb co cr crh cs csb cu cv cy da dag de din diq dsb dty dv dz ee el eml en eo es et eu ext fa
    ff fi fiu-vro fj fo fr frp frr fur fy ga gag gan gcr gd gl glk gn gom gor got gu guw gv ha hak haw he hi
    hif ho hr hsb ht hu hy hyw hz ia id ie ig ii ik ilo inh io is it iu ja jam jbo jv ka kaa kab kbd kbp kg
    ki kj kk kl km kn ko koi kr krc ks ksh ku kv kw ky la lad lb lbe lez lfn lg li lij lld lmo ln lo lrc lt
    ltg lv mai map-bms mdf mg mh mhr mi min minnan mk ml mn mni mnw mo mr mrj ms mt mus mwl my myv mzn na nah
    nan nap nb nds nds-nl ne new ng nia nl nn no nov nqo nrm nso nv ny oc olo om or os pa pag pam pap pcd pdc
    pfl pi pih pl pms pnb pnt ps pt qu rm rmy rn ro roa-rup roa-tara ru rue rw sa sah sat sc scn sco sd se sg
    sh shi shn si simple sk skr sl sm smn sn so sq sr srn ss st stq su sv sw szl szy ta tay tcy te tet tg th
    ti tk tl tn to tpi tr trv ts tt tum tw ty tyv udm ug uk ur uz ve vec vep vi vls vo wa war wo wuu xal xh
    xmf yi yo yue za zea zh zh-classical zh-cn zh-min-nan zh-tw zh-yue zu""")

REDIRECT_WORDS = _names("""redirect weiterleitung redirection redirección rinvia rinvio redirecionamento
    doorverwijzing patrz omdirigering перенаправление пренасочване виж ανακατευθυνση 転送 重定向""")

DISAMBIGUATION_TEMPLATES = _names("""
    disambiguation disambig disamb dab dbig disambig-cleanup disambiguation_cleanup hndis hndis-cleanup
    geodis numberdis mathdab schooldis roaddis hospitaldis 2cc 2lc 3cc 3lc 4cc 4lc 4la 5cc tla-disambig
    tladisambig acrocandis letter_disambig letter-numbercombdisambig human_name_disambiguation
    place_name_disambiguation number_disambiguation school_disambiguation airport_disambiguation
    call_sign_disambiguation mathematical_disambiguation species_latin_name_disambiguation
    genus_disambiguation begriffsklärung homonymie desambiguación disambigua desambiguação
    ujednoznacznienie dp förgrening rozcestník täsmennyssivu egyért неоднозначность многозначность
    пояснение αποσαφήνιση aimai 曖昧さ回避 消歧义 消歧義 동음이의 توضيح
    人名の曖昧さ回避 2lcdisambig disambig-acronym""")

# MediaWiki takes a set index for an article, so `page_props` does not flag one. What a page of namesakes
# lists bears its name; what another set index lists may not, as with the plants that share a common name.
NAMESAKE_TEMPLATES = _names("""surname surnames given_name given_names forename first_name nickname
    infobox_surname infobox_family_name infobox_given_name infobox_given_name2 infobox_name ship_index
    mountain_index lake_index river_index road_index sport_index storm_index locomotive_index
    patronymie список_однофамильцев""")
SET_INDEX_TEMPLATES = _names("""set_index set_index_article set-index sia animal_common_name plant_common_name
    fungus_common_name chemistry_index molecular_formula_index molformindex molformdisambig enzyme_index
    greek_myth_index media_index""")

NAMESAKE_QUALIFIERS = tuple(f" ({word})" for word in _names("surname given_name name nickname"))
DISAMBIGUATION_QUALIFIERS = NAMESAKE_QUALIFIERS + tuple(
    f" ({word})"
    for word in _names("""disambiguation begriffsklärung homonymie desambiguación disambigua desambiguação
    ujednoznacznienie значения пояснение αποσαφήνιση 曖昧さ回避 消歧义""")
)

DESCRIPTION_TEMPLATES = _names("short_description shortdesc")

# First words of templates: of infoboxes, and of what has an infobox's shape and is none.
INFOBOX_WORDS = _names("infobox taxobox speciesbox chembox drugbox geobox ficha infotaula карточка")
OTHER_BOX_WORDS = _names("""cite citation quote cquote blockquote multiple double triple image
    annotated listen external location sidebar navbox persondata personendaten normdaten article ambox
    succession""")

LANGUAGES_WITH_VARIANTS = _names("ban crh gan iu kk ku mni sh shi sr tg tly uz wuu zgh zh")
LANGUAGES_WITHOUT_TRAILS = _names("zh ja ko th lo km my bo yue wuu gan lzh")

INLINE_TAGS = _names("""a abbr b bdi bdo big cite code data del dfn em font i ins kbd mark noinclude
    onlyinclude q rb rp rt ruby s samp section small span strike strong sub sup time tt u var wbr""")
BLOCK_TAGS = _names("""blockquote br caption center dd div dl dt h1 h2 h3 h4 h5 h6 hr li ol p poem references
    tbody td th thead tr ul""")
HIDDEN_TAGS = _names("""categorytree ce charinsert chem graph hiero includeonly indicator inputbox mapframe
    maplink math pre score source syntaxhighlight templatedata templatestyles timeline""")
GALLERY_TAGS = _names("gallery imagemap")
