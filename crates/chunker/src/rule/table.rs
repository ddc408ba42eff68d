//! Each rule of the chunker: its summary, its example as a tree, and the reading that it must get.

crate::rules! {
    Links {
        PARTICLE_ADVERB "particle-adverb": "An adverb such as *back* or *away* is a particle if the verb has an object."
            "Ann/NNP/nsubj>2 took=take/VBD/root it/PRP/obj>2 back/RB/advmod>2 ././punct>2"
            => "take back(Ann, it): NP V NP, past";
        LONE_PARTICLE "lone-particle": "With no object, *up*, *down*, *out*, *off*, *on* and *over* are still particles."
            "Ann/NNP/nsubj>2 sat=sit/VBD/root down/RB/advmod>2 ././punct>2"
            => "sit down(Ann): NP V, past";
        DIRECTION "direction": "With no object, *back*, *away* and *forward* are adverbs."
            "Ann/NNP/nsubj>2 looked=look/VBD/root back/RP/compound:prt>2 ././punct>2"
            => "look(Ann, back): NP V ADV, past";
        WAY "way": "What follows *one's way* is a path, and no particle."
            "Ann/NNP/nsubj>2 worked=work/VBD/root her/PRP$/nmod:poss>4 way/NN/obj>2 up/RP/compound:prt>2 ././punct>2"
            => "work(Ann, way, up): NP V NP ADV, past";
        PATH "path": "A phrase of place after such an adverb belongs to the verb."
            "Ann/NNP/nsubj>2 ran=run/VBD/root away/RB/advmod>2 from/IN/case>5 Ben/NNP/obl>3 ././punct>2"
            => "run(Ann, from Ben): NP V PP(from), past";
        MEASURE_OBJECT "measure-object": "An object that is only a distance or a percentage is a measure, unless the verb takes none."
            "Rents=rent/NNS/nsubj>2 fell=fall/VBD/root 5/CD/nummod>4 percent/NN/obj>2 ././punct>2"
            => "fall(Rents, percent): NP V EXT, past";
        SERIAL_VERB "serial-verb": "A base form straight after *go* or *come* is its complement."
            "Come/VB/root see/VB/compound>1 this/DT/obj>2 ././punct>1"
            => "come(_, see): NP V INF, imperative";
        INVERSION "inversion": "A finite verb after a phrase of place, with no subject, has one in what follows it."
            "In/IN/case>2 it/PRP/obl>3 lay=lie/VBD/root a/DT/det>5 key/NN/obj>3 ././punct>3"
            => "lie(key, in it): NP V PP(in), past";
        EARLY_SUBJECT "early-subject": "In a young child's speech, a name straight before the verb is its subject."
            "Daddy/NNP/vocative>2 fix/VB/root it/PRP/obj>2 ././punct>2"
            => "fix(Daddy, it): NP V NP";
    }
    Chunks {
        PARTICLE "particle": "A particle makes an entry of its own, wherever it stands."
            "Ann/NNP/nsubj>2 gave=give/VBD/root it/PRP/obj>2 up/RP/compound:prt>2 ././punct>2"
            => "give up(Ann, it): NP V NP, past";
        ADJUNCT "adjunct": "An oblique of time or cause, a set phrase, or one set off from the verb phrase stays out of the frame unless the verb selects it."
            "Ann/NNP/nsubj>2 slept=sleep/VBD/root for/IN/case>5 an/DT/det>5 hour/NN/obl>2 ././punct>2"
            => "sleep(Ann): NP V, past";
        EXPLETIVE_OBJECT "expletive-object": "An expletive after the verb fills the slot of an object."
            "We/PRP/nsubj>2 find/VBP/root it/PRP/expl>2 odd/JJ/xcomp>2 to/TO/mark>6 wait/VB/ccomp>4 ././punct>2"
            => "find(We, it, odd): NP V NP ADJ, present";
        SHARED_AUXILIARY "shared-auxiliary": "A later conjunct of the same form shares the auxiliaries of the first."
            "Ann/NNP/nsubj>3 was=be/VBD/aux>3 singing=sing/VBG/root and/CC/cc>5 dancing=dance/VBG/conj>3 ././punct>3"
            => "dance([Ann]): NP V, past, progressive";
        COPULA "copula": "When copular clauses are asked for, *be* is the verb and its predicate the complement."
            "Ann/NNP/nsubj>3 was=be/VBD/cop>3 tired/JJ/root ././punct>3"
            => "be(Ann, tired): NP V ADJ, past";
    }
    Repairs {
        RIVALS "rivals": "Of two subjects, two objects or two clausal complements, the less sure is dropped."
            "Ann/NNP/nsubj>2 ate=eat/VBD/root pears=pear/NNS/obj>2 all/DT/det>5 day/NN/obj>2~0.6 ././punct>2"
            => "eat(Ann, pears): NP V NP, past";
        UNLIKELY_COMPLEMENT "unlikely-complement": "A clausal complement that is more likely wrong than right is dropped, and the clause is incomplete."
            "Ann/NNP/nsubj>2 ran=run/VBD/root to/TO/mark>4 help/VB/xcomp>2~0.4 ././punct>2"
            => "run(Ann): NP V, past, incomplete";
        TWO_OBJECTS "two-objects": "Where a tree labels two objects alike and both are kept, the first is the indirect one."
            "Ann/NNP/nsubj>2 baked=bake/VBD/root Ben/NNP/obj>2 a/DT/det>5 pie/NN/obj>2 ././punct>2"
            => "bake(Ann, Ben, pie): NP V NP NP, past";
    }
    Subjects {
        SUBJECT_CONTROL "subject-control": "A complement takes the subject of a governor that has no object."
            "Ann/NNP/nsubj>2 tried=try/VBD/root to/TO/mark>4 lift/VB/xcomp>2 it/PRP/obj>4 ././punct>2"
            => "lift([Ann], it): NP V NP, infinitive";
        OBJECT_CONTROL "object-control": "A complement takes the object of its governor as its subject."
            "Ann/NNP/nsubj>2 urged=urge/VBD/root Ben/NNP/obj>2 to/TO/mark>5 rest/VB/xcomp>2 ././punct>2"
            => "rest([Ben]): NP V, infinitive";
        RAISING "raising": "An expletive belongs to the complement too."
            "It/PRP/expl>2 began=begin/VBD/root to/TO/mark>4 snow/VB/xcomp>2 ././punct>2"
            => "snow([It]): NP V, infinitive";
        ADJUNCT_CONTROL "adjunct-control": "A non-finite adverbial clause takes the subject of the clause that it modifies."
            "Ann/NNP/nsubj>2 left=leave/VBD/root without/IN/mark>4 paying=pay/VBG/advcl>2 ././punct>2"
            => "pay([Ann]): NP V, participle";
        SHARED_SUBJECT "shared-subject": "A later conjunct shares the subject of the first."
            "Ann/NNP/nsubj>2 tripped=trip/VBD/root and/CC/cc>4 fell=fall/VBD/conj>2 ././punct>2"
            => "fall([Ann]): NP V, past";
        REDUCED_RELATIVE "reduced-relative": "The noun that a participle modifies is its subject."
            "Letters=letter/NNS/nsubj>4 sent=send/VBN/acl>1 abroad/RB/advmod>2 vanish/VBP/root ././punct>4"
            => "send(_, [Letters]): NP V NP, passive, participle";
        SUBJECT_GAP "subject-gap": "A relative clause that lacks a subject takes its noun as one."
            "Meet/VB/root the/DT/det>3 man/NN/obj>1 I/PRP/nsubj>5 think/VBP/acl:relcl>3 won=win/VBD/ccomp>5 ././punct>1"
            => "win([man]): NP V, past";
        UNSPOKEN_SUBJECT "unspoken-subject": "Any other clause has a subject that the sentence does not name."
            "Swimming=swim/VBG/csubj>2 helps=help/VBZ/root ././punct>2"
            => "swim(_): NP V, participle";
    }
    Complements {
        OBJECT_GAP "object-gap": "In a relative clause with no relative word, the noun is the object of the innermost verb with room for it."
            "Take/VB/root the/DT/det>3 pear/NN/obj>1 you/PRP/nsubj>5 want/VBP/acl:relcl>3 to/TO/mark>7 eat/VB/xcomp>5 ././punct>1"
            => "eat([you], [pear]): NP V NP, infinitive";
        INFINITIVAL_RELATIVE "infinitival-relative": "*Something*, *a lot* and their like are the object of an infinitive that follows them."
            "Bring/VB/root something/NN/obj>1 to/TO/mark>4 read/VB/acl>2 ././punct>1"
            => "read(_, [something]): NP V NP, infinitive";
        TOUGH_MOVEMENT "tough-movement": "The subject of *easy*, *hard* and their like is the object of their infinitive."
            "Pine/NN/nsubj>3 is=be/VBZ/cop>3 easy/JJ/root to/TO/mark>5 carve/VB/ccomp>3 ././punct>3"
            => "carve(_, [Pine]): NP V NP, infinitive";
        STRANDED_PREPOSITION "stranded-preposition": "A stranded preposition takes the gap, so that the verb gets no object."
            "Find/VB/root the/DT/det>3 barn/NN/obj>1 we/PRP/nsubj>5 slept=sleep/VBD/acl:relcl>3 in/IN/obl>5 ././punct>1"
            => "sleep(we, in [barn]): NP V PP(in), past";
        POSSIBLE_GAP "possible-gap": "Where the noun may be an object or a setting, or a *wh*-word has no sure place, the clause is incomplete."
            "Recall/VB/root the/DT/det>3 day/NN/obj>1 we/PRP/nsubj>5 chose=choose/VBD/acl:relcl>3 ././punct>1"
            => "choose(we): NP V, past, incomplete";
        SHARED_COMPLEMENT "shared-complement": "Conjuncts share a complement that follows them both."
            "Wash/VB/root and/CC/cc>3 dry/VB/conj>1 the/DT/det>5 cups=cup/NNS/obj>1 ././punct>1"
            => "dry(_, [cups]): NP V NP, imperative";
        SHARED_GAP "shared-gap": "Conjuncts share an object that is fronted or relativised."
            "Stack/VB/root the/DT/det>3 cups=cup/NNS/obj>1 that/WDT/obj>6 I/PRP/nsubj>6 washed=wash/VBD/acl:relcl>3 and/CC/cc>8 dried=dry/VBD/conj>6 ././punct>1"
            => "dry([I], [cups]): NP V NP, past";
        PARENTHETICAL "parenthetical": "A verb that interrupts a clause, or follows one that it reports, has it as a quotation."
            "Prices=price/NNS/nsubj>7 ,/,/punct>4 Ann/NNP/nsubj>4 says=say/VBZ/parataxis>7 ,/,/punct>4 will/MD/aux>7 fall/VB/root ././punct>7"
            => "say(Ann, [fall]): NP V QUOTE, present";
        ADJOINING_QUOTATION "adjoining-quotation": "A bare verb beside quoted words reports them."
            "“/``/punct>2 Well/UH/discourse>6 ,/,/punct>2 ”/''/punct>2 Ann/NNP/nsubj>6 sighed=sigh/VBD/root ././punct>6"
            => "sigh(Ann, _): NP V QUOTE, past";
        COMPARATIVE "comparative": "A clause after *than* or *as* may have lost its complement, and is incomplete."
            "Ann/NNP/nsubj>2 buys=buy/VBZ/root more/JJR/obj>2 than/IN/mark>6 she/PRP/nsubj>6 needs=need/VBZ/advcl>3 ././punct>2"
            => "need(she): NP V, present, incomplete";
        LOOSE_COMPLEMENT "loose-complement": "A bare verb is incomplete in an aside, before a colon or a noun phrase with no sure place, or where the sentence trails off."
            "It/PRP/nsubj>2 works=work/VBZ/root ,/,/punct>5 you/PRP/nsubj>5 know/VBP/parataxis>2 ././punct>2"
            => "know(you): NP V, present, incomplete";
        CUT_OFF "cut-off": "A clause that is taken back, or whose utterance is broken off or has a gap, is cut off."
            "We/PRP/nsubj>2 took=take/VBD/reparandum>4 we/PRP/nsubj>4 left=leave/VBD/root ././punct>4"
            => "take(We): NP V, past, cut off";
    }
}
