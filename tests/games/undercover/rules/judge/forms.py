"""Words from the shipped decks, each with a form that a player might type. Model-written.

Languages with no shipped deck have everyday words instead.
"""

_FORMS = {
    "es": """Colibrí=los colibríes; Koala=un koala; Perro salchicha=perros salchicha;
        Cascada=las cascadas; Codo=codos; Moco=los mocos; Quemadura de sol=quemaduras de sol;
        Perfume=el perfume; Corbata=corbatas; Guiño=guiños; Tortuga=unas tortugas; Foca=focas;
        Abuelo=los abuelos; Manzana=las manzanas; Avión=aviones; Tambor=tambores;
        Hermano gemelo=hermanos gemelos; Primer beso=el primer beso; Jubilación=la jubilacion;
        Foto de boda=fotos de boda; Puré de papas=pure de papa; Albóndiga=albondigas;
        Comida rápida=la comida rapida; Panadería=panaderias; Secador de pelo=secadores de pelo;
        Meme=memes; Mudanza=una mudanza; Desfile de moda=desfiles de moda; Mariachi=los mariachis;
        Tarea escolar=tareas escolares; Laboratorio=laboratorios; Taxista=taxistas;
        Reunión de trabajo=reuniones de trabajo; Triciclo=triciclos; Momia=las momias;
        Casa embrujada=casas embrujadas; Cerveza=cervezas; Plátano=platanos; Tractor=tractores;
        Baño público=los baños públicos""",
    "fr": """Marmotte=les marmottes; Cygne=cygnes; Perroquet=un perroquet; Ruche=ruches;
        Avalanche=l'avalanche; Cœur=les coeurs; Tatouage=tatouages; Parfum=du parfum;
        Sieste=la sieste; Jupe=jupes; Vache=des vaches; Singe=singes; Banane=bananes;
        Toboggan=toboggans; Cabane=une cabane; Doudou=doudous; Canapé=canapes;
        Pharmacie=pharmacies; Dos-d'âne=un dos d’ane; Mariage=mariages; Mari=les maris;
        Accouchement=l’accouchement; Anniversaire surprise=anniversaires surprises; Surnom=surnoms;
        Huîtres=une huitre; Cornichon=cornichons; Poulet rôti=poulets rotis; Céréales=cereale;
        Nuggets=nugget; Lac=les lacs; Montgolfière=montgolfieres; Feu de camp=feux de camp;
        Cinéma=le cinema; Heure de colle=heures de colle; Impôts=l'impôt; Pompier=les pompiers;
        Tarte aux pommes=tartes aux pommes; Berceau=berceaux; Dents=une dent; Été=l'ete""",
    "de": """Pfau=Pfauen; Gorilla=Gorillas; Zecke=die Zecken; Tannenzapfen=ein Tannenzapfen;
        Achselhöhle=Achselhoehlen; Magen=Mägen; Zahnarzt=Zahnärzte; Zahnbürste=Zahnbürsten;
        Hai=Haie; Erdbeere=Erdbeeren; Regen=der Regen; Buntstift=Buntstifte; Clown=Clowns;
        Mütze=Muetzen; Krawatte=Krawatten; Warnweste=Warnwesten; Pfandautomat=Pfandautomaten;
        Selfie=Selfies; Brautkleid=Brautkleider; Notlüge=eine Notlüge; Lichterkette=Lichterketten;
        Karussell=Karussells; Weißwurst=Weisswuerste; Brötchen=die Brotchen; Müsli=das Muesli;
        Bratkartoffeln=Bratkartoffel; Videokonferenz=Videokonferenzen; Landwirt=Landwirte;
        Zeitmaschine=Zeitmaschinen; Torwart=Torwarte; Boxkampf=Boxkämpfe; Smoothie=Smoothies;
        Siegerehrung=Siegerehrungen; Schlafsack=Schlafsäcke; E-Bike=E-Bikes; Palme=Palmen;
        Regenwurm=Regenwürmer; Wutanfall=Wutanfälle; Erstes Date=das erste Date;
        Autobahn=Autobahnen""",
    "pt-br": """Beija-flor=beija-flores; Panda=os pandas; Mosca=moscas; Aquário=aquarios;
        Umbigo=o umbigo; Cérebro=cerebros; Dor de cabeça=dores de cabeça; Cochilo=um cochilo;
        Escova de dentes=escova de dente; Borboleta=borboletas; Banana=as bananas; Pão=os pães;
        Boneca=bonecas; Bruxa=bruxas; Mão=as mãos; Biquíni=biquinis; Privada=a privada;
        Feira livre=feiras livres; Emoji=emojis; Saudade=saudades; Gêmeo=gemeos; Fralda=fraldas;
        Trio elétrico=trios eletricos; Fogos de artifício=fogo de artificio; Batizado=batizados;
        Bife de fígado=bifes de figado; Requeijão=o requeijao; Patrão=patrões; Pódio=o podio;
        Panela de pressão=panelas de pressão; Piloto de avião=pilotos de aviao; Jujuba=jujubas;
        Horóscopo=horoscopos; Cachaça=a cachaca; Boia=boias; Guia turístico=guias turísticos;
        Escada rolante=escadas rolantes; Celular=celulares; Golfinho=golfinhos;
        Cabelo branco=cabelos brancos""",
    "it": """Mela=le mele; Gatto=i gatti; Cane=cani; Uovo=le uova; Uomo=gli uomini; Amico=amici;
        Fungo=funghi; Mucca=mucche; Arancia=arance; Ciliegia=ciliegie; Specchio=gli specchi;
        Albero=l'albero; Ape=un'ape; Zaino=lo zaino; Caffè=il caffe; Città=la citta; Dito=dita;
        Braccio=braccia; Mano=le mani; Dentista=dentisti; Pianeta=pianeti; Pesce=pesci;
        Pesca=pesche; Libro=libri; Scarpe=scarpa; Fiore=fiori; Treno=treni; Lago=laghi;
        Strega=streghe; Spiaggia=spiagge; Orologio=orologi; Chiave=chiavi; Gelato=gelati;
        Pizza=pizze; Fantasma=fantasmi; Carta di credito=carte di credito; Ala=ali;
        Pesce rosso=pesci rossi; Tiramisù=tiramisu; Medico=medici""",
    "id": """Tahi lalat=tahi-tahi lalat; Gigi palsu=gigi-gigi palsu; Sarung=sarung-sarung;
        Kucing=kucing-kucing; Katak=seekor katak; Donat=donat2; Boneka=boneka-boneka;
        Pantai=pantai pantai; Jeruk=sebuah jeruk; Bayi=bayi-bayi; Mak comblang=makcomblang;
        Kasur=kasur-kasur; Sate=sate2; Bawang merah=bawang-bawang merah; Sumpit=sumpit-sumpit;
        Beruang=seekor beruang; Lintah=lintah-lintah; Bunga bangkai=bunga-bunga bangkai;
        Gurun=gurun-gurun; Kartu merah=kartu-kartu merah; Teman sebangku=teman2 sebangku;
        Asrama=sebuah asrama; Dalang=sang dalang; Bajak laut=para bajak laut; Si Unyil=unyil;
        Kembang api=kembang-kembang api; Rambutan=rambutan-rambutan; Wafer=wafer2;
        Lampu merah=lampu-lampu merah; Wartawan=para wartawan; Daster=daster-daster;
        Sendok=sendok-sendok; Komodo=seekor komodo; Sarang lebah=sarang-sarang lebah;
        Cita-cita=cita2; Pepaya=pepaya-pepaya; Kue lapis=kue-kue lapis; Diskon=diskon2;
        Buaya=buaya-buaya; Kipas angin=sebuah kipas angin""",
    "zh-hans": """鲸鱼=鯨魚; 鸟窝=鳥窩; 膝盖=膝蓋; 头皮屑=頭皮屑; 体检=體檢; 洗发水=洗髮水;
        拐杖=枴杖; 恐龙=恐龍; 鸡蛋=雞蛋; 火车=火車; 停电=停電; 枕头=枕頭; 红烧肉=紅燒肉;
        高压锅=高壓鍋; 双十一=雙十一; 赛龙舟=賽龍舟; 过家家=過家家; 跳伞=跳傘; 大扫除=大掃除;
        校长=校長; 录取通知书=錄取通知書; 财神爷=財神爺; 唐老鸭=唐老鴨; 照妖镜=照妖鏡; 游轮=遊輪;
        插队=插隊; 医院=醫院; 兽医=獸醫; 出租车司机=出租車司機; 摆地摊=擺地攤; 领带=領帶;
        蚂蚁=螞蟻; 饺子=餃子; 打针=打針; 牵手=牽手; 广告=廣告; 厕所=廁所; 兰州拉面=蘭州拉麵;
        猪八戒=豬八戒; 抢着买单=搶著買單""",
    "ja": """ネコ=ねこ; りんご=リンゴ; ラーメン=らーめん; すし=スシ; パンダ=ぱんだ; うどん=ウドン;
        カレー=ｶﾚｰ; ドラえもん=どらえもん; おにぎり=オニギリ; バナナ=ばなな; たこ焼き=タコ焼き;
        ハリー・ポッター=ハリーポッター; ゴリラ=ごりら; いちご=イチゴ; メガネ=めがね; 猫=ねこ;
        寿司=すし; 傘=かさ; コンピューター=コンピュータ; ピアノ=ぴあの""",
    "ru": """Кошка=кошки; Стол=столы; Яблоко=яблоки; Окно=окна; Море=моря; Книга=книги; Ёлка=елки;
        Стул=стулья; Друг=друзья; Котёнок=котята; Ребёнок=дети; Огурец=огурцы; Носок=носки;
        Город=города; Учитель=учителя; Врач=врачи; Музей=музеи; Лошадь=лошади; Свеча=свечи;
        Машина=машины; Поезд=поезда; Дерево=деревья; Ухо=уши; Глаз=глаза; Зуб=зубы; Лев=львы;
        Заяц=зайцы; Палец=пальцы; Коньки=конёк; Пельмени=пельмень; Блины=блин; Яйцо=яйца;
        Подарок=подарки; Самолёт=самолеты; Звезда=звёзды; Мяч=мячи; Змея=змеи; Цветок=цветы;
        Воздушный шар=воздушные шары; Зубная щётка=зубные щетки""",
    "hi": """लड़का=लड़के; लड़की=लड़कियाँ; किताब=किताबें; केला=केले; कुत्ता=कुत्ते; बिल्ली=बिल्लियां;
        चिड़िया=चिड़ियाँ; माला=मालाएँ; बहू=बहुएँ; मिठाई=मिठाइयाँ; समोसा=समोसे; जलेबी=जलेबियाँ;
        रोटी=रोटियाँ; आँख=आंखें; जूता=जूते; पतंग=पतंगें; चाँद=चांद; हिन्दी=हिंदी; बन्दर=बंदर;
        फ़िल्म=फिल्में; पंखा=पंखे; घोड़ा=घोड़े; कुर्सी=कुर्सियाँ; ट्रेन=ट्रेनें; शेर=एक शेर;
        हाथी=हाथियों; तारा=तारे; चूड़ी=चूड़ियाँ; कम्बल=कंबल; गाय=गायें""",
    "ar": """دموع=الدموع; حقنة=حقنه; شامبو=الشامبو; ساعة يد=ساعات اليد; هدية=هدايا; سمكة=أسماك;
        نظارة شمسية=النظارات الشمسية; ملابس العيد=ملابس عيد; مسلسلات رمضان=مسلسل رمضان;
        حليب=حَلِيب; طائرة=الطائرات; روبوت=روبوتات; سباحة=السباحه; بيضة=بيض; ثوم=الثوم;
        بطارية فارغة=البطارية الفارغة; إندومي=اندومي; معكرونة=المعكرونة; ناقة=نـاقـة; قنفذ=قنافذ;
        نخلة=النخلة; كسوف الشمس=كسوف شمس; واجب منزلي=الواجب المنزلي; سبورة=سبورات; مختبر=مختبرات;
        طيار=طيارون; ساعي بريد=ساعي البريد; أم كلثوم=ام كلثوم; كرة قدم=كرة القدم; جسر=جسور;
        أرز بالحليب=ارز بالحليب; فراولة=الفراوله; عصير برتقال=عصير البرتقال; إيطاليا=ايطاليا;
        سائح=سياح; أرنب=أرانب; بحر=البحار; أنف=الأنف; جبل=جبال; بنك=بنوك""",
}
FORMS = {
    language: [tuple(each.strip().split("=")) for each in text.split(";")]
    for language, text in _FORMS.items()
}
