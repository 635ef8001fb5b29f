"""What each rival says in a game."""

from game.play.remarks import Occasion, Remark
from game.rules.refusals import N_
from game.ui.i18n import _
from game.ui.wording.city_story import HOST_LINES

LINES: dict[str, dict[Occasion, tuple[str, ...]]] = {
    "clover": {
        Occasion.SITS_DOWN: (
            N_("I brought seedlings for everyone. Is this seat free?"),
            N_("I read the rules twice this time. Well, most of them."),
        ),
        Occasion.TAKES_DISTRICT: (N_("Oh! Is that district mine now? Sorry!"),),
        Occasion.LOSES_DISTRICT: (N_("You took my district! Did you water the window boxes?"),),
        Occasion.BUILT_OVER: (N_("Mind the geraniums on that roof!"),),
        Occasion.WINS: (
            N_("I won? Could somebody count that again?"),
            N_("Look how it all came up! Shall we plant another?"),
        ),
        Occasion.LOSES: (
            N_("What a lovely city. I learned so much!"),
            N_("Well played! At least my flowers did well."),
        ),
    },
    "hazel": {
        Occasion.SITS_DOWN: (
            N_("I have a new plan, and it fits on one napkin."),
            N_("Pencil sharpened. Let me at those little cards!"),
        ),
        Occasion.TAKES_DISTRICT: (N_("That was not even in my notes. I will take it!"),),
        Occasion.LOSES_DISTRICT: (N_("Wait, how did you do that? I am writing it down."),),
        Occasion.BUILT_OVER: (N_("Hey, the paint was still wet on that!"),),
        Occasion.WINS: (
            N_("It worked! The napkin was right!"),
            N_("A little here, a little there, and look at it now."),
        ),
        Occasion.LOSES: (
            N_("Back to the drawing board. I love the drawing board."),
            N_("I took three pages of notes on you. Again?"),
        ),
    },
    "moss": {
        Occasion.SITS_DOWN: (
            N_("Pull up a chair, neighbour. The kettle is on."),
            N_("Fine weather for spreading out a bit."),
        ),
        Occasion.TAKES_DISTRICT: (N_("I will look after this street now. Do drop in!"),),
        Occasion.LOSES_DISTRICT: (N_("Ho! And I had just learned all the neighbours' names."),),
        Occasion.BUILT_OVER: (N_("There goes my roof garden. The marrows were nearly ripe."),),
        Occasion.WINS: (
            N_("Slow and green does it. Soup at my place, everyone!"),
            N_("One street, then the next. That is all there is to it."),
        ),
        Occasion.LOSES: (
            N_("Ha! Beaten fair and square. I would gladly live next door to you."),
            N_("Well built. I shall grow back, I always do."),
        ),
    },
    "fern": {
        Occasion.SITS_DOWN: (
            N_("I have a train at six. Shall we?"),
            N_("Do not get comfortable. This will be brief."),
        ),
        Occasion.TAKES_DISTRICT: (N_("Mine, and ahead of schedule."),),
        Occasion.LOSES_DISTRICT: (N_("Noted. You may not have long to enjoy it."),),
        Occasion.BUILT_OVER: (N_("Now I must place those all over again. How tiresome."),),
        Occasion.WINS: (
            N_("Finished, filed, and home for supper."),
            N_("You had a fine plan for the next round, I am sure."),
        ),
        Occasion.LOSES: (
            N_("An error in my timetable. It will not recur."),
            N_("Precise work. That was worth missing a train for."),
        ),
    },
    "rowan": {
        Occasion.SITS_DOWN: (
            N_("I hope you have a head for heights."),
            N_("Clear skies today. Let us spoil them with towers."),
        ),
        Occasion.TAKES_DISTRICT: (N_("What a view of your old district from up here!"),),
        Occasion.LOSES_DISTRICT: (N_("Keep the streets. I still have the sky."),),
        Occasion.BUILT_OVER: (N_("Higher than mine? Now it is personal."),),
        Occasion.WINS: (
            N_("It is lonely at the top, but the sunsets are splendid."),
            N_("Onward and upward. Mostly upward."),
        ),
        Occasion.LOSES: (
            N_("A long way down, that. My hat is off to you."),
            N_("One more floor and I would have had you!"),
        ),
    },
    "sorrel": {
        Occasion.SITS_DOWN: (
            N_("Sit, dear. Everything here has its price, and I know them all."),
            N_("The council is in session. I have read the small print."),
        ),
        Occasion.TAKES_DISTRICT: (N_("A small change of ownership. The papers are in order."),),
        Occasion.LOSES_DISTRICT: (N_("Enjoy it. I shall find a way to tax it."),),
        Occasion.BUILT_OVER: (N_("Build away. I do love being compensated."),),
        Occasion.WINS: (
            N_("Interest, dear. It adds up while you are busy."),
            N_("The motion is carried. It usually is."),
        ),
        Occasion.LOSES: (
            N_("Well bargained. Have you thought of standing for the council?"),
            N_("I shall enter this one under expenses."),
        ),
    },
    "juniper": {
        Occasion.SITS_DOWN: (
            N_("I have studied the map. You may begin."),
            N_("Choose your districts with care. I shall want them later."),
        ),
        Occasion.TAKES_DISTRICT: (N_("Count again. You will find that it is mine."),),
        Occasion.LOSES_DISTRICT: (N_("Interesting. I had not allowed for that."),),
        Occasion.BUILT_OVER: (N_("So you saw what that building was for."),),
        Occasion.WINS: (
            N_("As calculated. You did make me check twice."),
            N_("A district is won by one resource. The rest is decoration."),
        ),
        Occasion.LOSES: (
            N_("I counted everything except you."),
            N_("Correct, to the last resource. I do not say that often."),
        ),
    },
    "yew": {
        Occasion.SITS_DOWN: (
            N_("Ah, a new spring. Let us see what grows."),
            N_("I remember when all this was nine small houses."),
        ),
        Occasion.TAKES_DISTRICT: (N_("Roots go a long way under a street."),),
        Occasion.LOSES_DISTRICT: (N_("Good. A district should change hands now and then."),),
        Occasion.BUILT_OVER: (N_("Every floor is somebody's foundation."),),
        Occasion.WINS: (
            N_("You build better than I did at your age. Come again."),
            N_("Patience is only a plan that nobody has noticed."),
        ),
        Occasion.LOSES: (
            N_("I have waited many years for that. Thank you."),
            N_("The old tree is glad of the new one's shade."),
        ),
    },
}


def remark_words(remark: Remark) -> str:
    if remark.challenge:
        before, after_medal, after_none = HOST_LINES[remark.challenge]
        said = {Occasion.SITS_DOWN: before, Occasion.LOSES: after_medal}
        return _(said.get(remark.occasion, after_none))
    lines = LINES[remark.rival][remark.occasion]
    return _(lines[remark.variant % len(lines)])


def quoted(remark: Remark) -> str:
    return _("“{line}”").format(line=remark_words(remark))
