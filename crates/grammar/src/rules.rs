//! Each rule of the grammar: its summary, its example as a tree, and the reading that it must get.

verbarium_chunker::rules! {
    Auxiliaries {
        MODAL "modal": "A modal, or *'d* before a base form, leaves the clause without tense."
            "They/PRP/nsubj>3 'd=would/MD/aux>3 wait/VB/root ././punct>3"
            => "wait(They): NP V, modal";
        DO_SUPPORT "do-support": "*Do* carries the tense."
            "Ann/NNP/nsubj>3 did=do/VBD/aux>3 call/VB/root ././punct>3"
            => "call(Ann): NP V, past";
        DID "did": "*'d* between a question word and the subject is *did*."
            "Where/WRB/advmod>4 'd=would/MD/aux>4 Ann/NNP/nsubj>4 sleep/VB/root ?/./punct>4"
            => "sleep(Ann): NP V, past, question";
        PERFECT "perfect": "*Have*, *'s* or *'d* before a past form is the perfect."
            "She/PRP/nsubj>3 's=have/VBZ/aux>3 mended=mend/VBN/root it/PRP/obj>3 ././punct>3"
            => "mend(She, it): NP V NP, present, perfect";
        PROGRESSIVE "progressive": "*Be* before an *-ing* form is the progressive."
            "Ann/NNP/nsubj>4 has=have/VBZ/aux>4 been=be/VBN/aux>4 running=run/VBG/root ././punct>4"
            => "run(Ann): NP V, present, perfect, progressive";
        PASSIVE "passive": "*Be* or *get* before a past participle is the passive."
            "It/PRP/nsubj:pass>4 is=be/VBZ/aux>4 being=be/VBG/aux:pass>4 built=build/VBN/root ././punct>4"
            => "build(_, It): NP V NP, present, progressive, passive";
        BARE_PASSIVE "bare-passive": "A past participle with no auxiliary and no active subject is passive."
            "Once/IN/mark>2 peeled=peel/VBN/advcl>5 ,/,/punct>2 pears=pear/NNS/nsubj>5 spoil/VBP/root ././punct>5"
            => "peel(_, [pears]): NP V NP, passive, participle";
        LONE_PARTICIPLE "lone-participle": "A main clause with a past participle and no auxiliary or object may be in either voice, and is doubtful."
            "All/DT/nsubj>2 finished=finish/VBN/root ././punct>2"
            => "finish(All): NP V, incomplete";
        NEGATION "negation": "*Not* or *never* negates the verb."
            "Ann/NNP/nsubj>4 does=do/VBZ/aux>4 n't=not/RB/advmod>4 swim/VB/root ././punct>4"
            => "swim(Ann): NP V, present, negated";
    }
    Mood {
        QUESTION "question": "A main clause with an auxiliary before its subject, or with a question mark, is a question."
            "What/WP/obj>4 did=do/VBD/aux>4 Ann/NNP/nsubj>4 cook/VB/root ?/./punct>4"
            => "cook(Ann, What): NP V NP, past, question";
        IMPERATIVE "imperative": "A main clause with a base form and no subject is an imperative."
            "Shut/VB/root the/DT/det>3 gate/NN/obj>1 !/./punct>1"
            => "shut(_, gate): NP V NP, imperative";
        ADDRESSED_IMPERATIVE "addressed-imperative": "So is a base form after *somebody*, *everybody* and their like, or after *don't you* in what is no question."
            "Nobody/NN/nsubj>2 move/VB/root !/./punct>2"
            => "move(Nobody): NP V, imperative";
        UNINFLECTED "uninflected": "From a young child, a base form with no subject may be a statement, unless something marks it as an order."
            "Want/VB/root milk/NN/obj>1 ././punct>1"
            => "want(_, milk): NP V NP, uninflected";
        INFINITIVE_CLAUSE "infinitive-clause": "*To*, or a base form in a subordinate clause with no subject, is an infinitive."
            "Ann/NNP/nsubj>2 hopes=hope/VBZ/root to/TO/mark>4 win/VB/xcomp>2 ././punct>2"
            => "win([Ann]): NP V, infinitive";
        PARTICIPLE_CLAUSE "participle-clause": "A clause that opens with a participle has no tense."
            "Having=have/VBG/aux>2 eaten=eat/VBN/advcl>5 ,/,/punct>2 Ann/NNP/nsubj>5 left=leave/VBD/root ././punct>5"
            => "eat([Ann]): NP V, perfect, participle";
        MODIFIER "modifier": "A verb form used as an adjective or a preposition shows nothing by what it lacks."
            "A/DT/det>3 barking=bark/VBG/amod>3 dog/NN/nsubj>4 woke=wake/VBD/root us/PRP/obj>4 ././punct>4"
            => "bark([dog]): NP V, modifier, incomplete";
    }
    Order {
        EXPLETIVE "expletive": "An expletive fills the subject's slot."
            "It/PRP/expl>2 rained=rain/VBD/root ././punct>2"
            => "rain(It): NP V, past";
        EXISTENTIAL "existential": "After *there*, the noun phrase is the subject."
            "There/EX/expl>2 remains=remain/VBZ/root a/DT/det>4 doubt/NN/nsubj>2 ././punct>2"
            => "remain(doubt): NP V, present";
        CLAUSAL_SUBJECT "clausal-subject": "A clause may fill the subject's slot."
            "That/IN/mark>3 Ben/NNP/nsubj>3 lied=lie/VBD/csubj>4 shocked=shock/VBD/root us/PRP/obj>4 ././punct>4"
            => "shock(lied, us): S V NP, past";
        EXTRAPOSITION "extraposition": "After expletive *it*, a clausal subject counts as a complement."
            "It/PRP/expl>2 pays=pay/VBZ/root to/TO/mark>4 wait/VB/csubj>2 ././punct>2"
            => "pay(It, wait): NP V INF, present";
        BY_PHRASE "by-phrase": "A passive's subject is the frame's object, and its *by*-phrase is the frame's subject."
            "Ben/NNP/nsubj:pass>3 was=be/VBD/aux:pass>3 stung=sting/VBN/root by/IN/case>6 a/DT/det>6 wasp/NN/obl:agent>3 ././punct>3"
            => "sting(wasp, Ben): NP V NP, past, passive";
        RETAINED_OBJECT "retained-object": "A passive that keeps an object has two in its frame."
            "Ben/NNP/nsubj:pass>3 was=be/VBD/aux:pass>3 offered=offer/VBN/root tea/NN/obj>3 ././punct>3"
            => "offer(_, Ben, tea): NP V NP NP, past, passive";
        PREPOSITIONAL_PASSIVE "prepositional-passive": "A passive's subject belongs to a stranded preposition, if there is one."
            "Ben/NNP/nsubj:pass>3 was=be/VBD/aux:pass>3 laughed=laugh/VBN/root at/IN/obl>3 ././punct>3"
            => "laugh(_, at Ben): NP V PP(at), past, passive";
        IMPERSONAL_PASSIVE "impersonal-passive": "A passive with an expletive or a clause for its subject has no object."
            "It/PRP/expl>3 is=be/VBZ/aux:pass>3 said=say/VBN/root that/IN/mark>6 owls=owl/NNS/nsubj>6 talk/VBP/csubj>3 ././punct>3"
            => "say(_, talk): NP V S(that), present, passive";
    }
    Frames {
        INTRANSITIVE "intransitive": "No complement."
            "The/DT/det>2 ice/NN/nsubj>3 melted=melt/VBD/root ././punct>3"
            => "melt(ice): NP V, past";
        TRANSITIVE "transitive": "One object."
            "Ann/NNP/nsubj>2 broke=break/VBD/root the/DT/det>4 jug/NN/obj>2 ././punct>2"
            => "break(Ann, jug): NP V NP, past";
        DITRANSITIVE "ditransitive": "Two objects."
            "Ann/NNP/nsubj>2 lent=lend/VBD/root Ben/NNP/iobj>2 a/DT/det>5 pen/NN/obj>2 ././punct>2"
            => "lend(Ann, Ben, pen): NP V NP NP, past";
        PREPOSITIONAL "prepositional": "Prepositional phrases, in alphabetical order, and no object."
            "Ann/NNP/nsubj>2 walked=walk/VBD/root to/IN/case>4 Leeds/NNP/obl>2 from/IN/case>6 York/NNP/obl>2 ././punct>2"
            => "walk(Ann, from York, to Leeds): NP V PP(from) PP(to), past";
        OBJECT_PREPOSITIONAL "object-prepositional": "An object and prepositional phrases."
            "Ann/NNP/nsubj>2 took=take/VBD/root it/PRP/obj>2 out/IN/case>7 of/IN/case>7 the/DT/det>7 box/NN/obl>2 ././punct>2"
            => "take(Ann, it, out of box): NP V NP PP(out of), past";
        MEASURE "measure": "A measure, and no object."
            "We/PRP/nsubj>2 walked=walk/VBD/root six/CD/nummod>4 miles=mile/NNS/obl:unmarked>2 ././punct>2"
            => "walk(We, miles): NP V EXT, past";
        OBJECT_MEASURE "object-measure": "An object and a measure."
            "Ann/NNP/nsubj>2 moved=move/VBD/root it/PRP/obj>2 two/CD/nummod>5 inches=inch/NNS/obl:unmarked>2 ././punct>2"
            => "move(Ann, it, inches): NP V NP EXT, past";
        ADVERB "adverb": "An adverb that the verb selects, and no object."
            "Ann/NNP/nsubj>2 went=go/VBD/root home/RB/advmod>2 ././punct>2"
            => "go(Ann, home): NP V ADV, past";
        OBJECT_ADVERB "object-adverb": "An object and an adverb that the verb selects."
            "Ann/NNP/nsubj>2 put/VBD/root it/PRP/obj>2 there/RB/advmod>2 ././punct>2"
            => "put(Ann, it, there): NP V NP ADV, past";
        PREDICATIVE "predicative": "An adjective, noun or participle said of the subject."
            "Ann/NNP/nsubj>2 seems=seem/VBZ/root tired/JJ/xcomp>2 ././punct>2"
            => "seem(Ann, tired): NP V ADJ, present";
        OBJECT_PREDICATIVE "object-predicative": "An adjective, noun or participle said of the object."
            "Ann/NNP/nsubj>2 painted=paint/VBD/root it/PRP/obj>2 red/JJ/xcomp>2 ././punct>2"
            => "paint(Ann, it, red): NP V NP ADJ, past";
        FINITE_CLAUSE "finite-clause": "A finite clause: bare, or marked by *that*, *if*, *whether* or a *wh*-phrase."
            "Ann/NNP/nsubj>2 knows=know/VBZ/root who/WP/nsubj>4 rang=ring/VBD/ccomp>2 ././punct>2"
            => "know(Ann, rang): NP V S(wh), present";
        OBJECT_CLAUSE "object-clause": "An object and a finite clause."
            "Ann/NNP/nsubj>2 told=tell/VBD/root us/PRP/iobj>2 that/IN/mark>6 Ben/NNP/nsubj>6 left=leave/VBD/ccomp>2 ././punct>2"
            => "tell(Ann, us, left): NP V NP S(that), past";
        INFINITIVE "infinitive": "An infinitive, with or without *to*."
            "Ann/NNP/nsubj>2 refused=refuse/VBD/root to/TO/mark>4 go/VB/xcomp>2 ././punct>2"
            => "refuse(Ann, go): NP V INF, past";
        OBJECT_INFINITIVE "object-infinitive": "An object and an infinitive."
            "Ann/NNP/nsubj>2 made=make/VBD/root Ben/NNP/obj>2 laugh/VB/xcomp>2 ././punct>2"
            => "make(Ann, Ben, laugh): NP V NP INF, past";
        GERUND "gerund": "An *-ing* clause."
            "Ann/NNP/nsubj>2 kept=keep/VBD/root walking=walk/VBG/xcomp>2 ././punct>2"
            => "keep(Ann, walking): NP V ING, past";
        OBJECT_GERUND "object-gerund": "An object and an *-ing* clause."
            "Ann/NNP/nsubj>2 heard=hear/VBD/root Ben/NNP/obj>2 singing=sing/VBG/xcomp>2 ././punct>2"
            => "hear(Ann, Ben, singing): NP V NP ING, past";
        PREPOSITIONAL_GERUND "prepositional-gerund": "A clause under a preposition, *like* or *as if*, which a verb can select."
            "Rain/NN/nsubj>2 kept=keep/VBD/root us/PRP/obj>2 from/IN/mark>5 leaving=leave/VBG/advcl>2 ././punct>2"
            => "keep(Rain, us, from leaving): NP V NP ING(from), past";
        QUOTATION "quotation": "Quoted words, or any reported clause that stands before or around the verb."
            "“/``/punct>2 Wait/VB/ccomp>5 ,/,/punct>2 ”/''/punct>2 said=say/VBD/root Ann/NNP/nsubj>5 ././punct>5"
            => "say(Ann, Wait): NP V QUOTE, past";
    }
}
