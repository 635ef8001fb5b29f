"""The story of the city, and what each quarter's rival says about its challenges."""

from typing import NamedTuple

from game.rules.refusals import N_
from game.ui.i18n import _


class Lines(NamedTuple):
    before: str
    after_medal: str
    after_none: str


HOST_LINES = {
    "room-to-grow": Lines(
        N_("Nine little houses, and all this meadow. Shall we make it a street?"),
        N_("Look, a street! I shall need many more window boxes."),
        N_("So much meadow left! It takes a letter card and a tile, I think."),
    ),
    "topping-out": Lines(
        N_("People keep arriving. Do you think a house can stand on a house?"),
        N_("A house on a house! From up there I can see as far as the Seed Market."),
        N_("I am nervous of ladders too. Shall we try the small numbers first?"),
    ),
    "bumper-crop": Lines(
        N_("It is nearly harvest. They say that gardens do best beside their own colour."),
        N_("What a harvest! Take a basket to the Seed Market. Hazel, who runs it, will count it."),
        N_("A thin year. Perhaps our houses were lonely, each in its own colour."),
    ),
    "market-day": Lines(
        N_("Once the last barge is empty, spare tiles sell for a point each!"),
        N_("Sold! That goes in my notebook, among the clever deals."),
        N_("You cannot sell from an empty barrow. Fill it at the blue buildings."),
    ),
    "early-bird": Lines(
        N_("The best stalls go before sunrise. I have set three alarm clocks."),
        N_("Up before me! And every little card paid you all day long."),
        N_("The stalls are taken. Tomorrow, come with a tile in your pocket."),
    ),
    "no-promises": Lines(
        N_("The market's rule: cash today, no promises for later. Can you trade like that?"),
        N_("Paid in full! Old Moss, who keeps the Commons, could use someone like you."),
        N_("Those big cards are tempting, I know. I had to sit on my hands."),
    ),
    "long-meadow": Lines(
        N_("There is a gap in the hedge, neighbour. One house would join both sides."),
        N_("Now the sheep can walk from end to end. They are very pleased."),
        N_("Still a patchwork. Look for the one place that touches two districts."),
    ),
    "low-eaves": Lines(
        N_("No towers here, if you please. My marrows need the sun."),
        N_("Sun on every bed! Take a marrow. No, take the big one."),
        N_("Hard, is it not, to stay low and keep up? Spread out, neighbour."),
    ),
    "three-greens": Lines(
        N_("Every village needs its green, and I fancy three villages."),
        N_("Dancing on the greens tonight! Fern, from the next quarter, is sending you a tram."),
        N_("All your eggs in one street. Two houses at the edge would do for another."),
    ),
    "flying-start": Lines(
        N_("The first tram leaves in five rounds, and it waits for nobody."),
        N_("On time. I do not say that often."),
        N_("Missed it. You were still packing when the doors closed."),
    ),
    "home-for-supper": Lines(
        N_("The line must be open by evening. I have soup on the stove."),
        N_("Finished, and the soup is still hot. Bring a spoon."),
        N_("Cold soup again. Less admiring of tiles, more drawing of them."),
    ),
    "last-brick": Lines(
        N_("I want this yard empty. Every brick in a wall, today."),
        N_("A swept yard. Lovely. Next stop, the Spires. Mind the gap."),
        N_("Bricks in a heap house nobody. Tall walls use them faster."),
    ),
    "cuckoo": Lines(
        N_("Up here, a roof is only somebody else's ground floor."),
        N_("You have laid an egg in every nest. I rather admire it."),
        N_("Too polite. Nobody reaches the sky by asking first."),
    ),
    "sixth-floor": Lines(
        N_("They say that you can see the sea from the sixth floor. Nobody has checked."),
        N_("Feel that wind! That is salt, I am sure of it."),
        N_("Only chimneys from here. Have the resources ready when the card comes."),
    ),
    "skyline": Lines(
        N_("One tower is a boast. Several are a city that ships can steer by."),
        N_("The ships have seen us. So has Sorrel, and she is bringing forms."),
        N_("A flat horizon. Put a high number on top, and a tower stays yours."),
    ),
    "gold-leaf": Lines(
        N_("Glass is dear, and the council does not take districts in payment."),
        N_("The books balance, dear. I checked twice, hoping that they would not."),
        N_("Rich on paper, and not a coin in the purse. Think yellow, dear."),
    ),
    "busy-hands": Lines(
        N_("Your permit lapses on any day that you do not build. It is on page ninety."),
        N_("Hardly an idle hour. I shall have to write a longer permit."),
        N_("The cranes stood still, dear. Let each building pay for the next."),
    ),
    "collector": Lines(
        N_("I keep rare orchids and rarer deeds. What do you collect?"),
        N_("A fine collection. Our neighbour Juniper has asked about you: rarely good news."),
        N_("One of everything is a drawer, dear, and not a collection."),
    ),
    "three-banners": Lines(
        N_("Three guilds share this river. Each follows whoever leads its colour."),
        N_("The guilds fly your banner. I have amended the map."),
        N_("The guilds are not persuaded. You spent the very colour that you lacked."),
    ),
    "takeover": Lines(
        N_("The mills are mine, to the last wheel. You are welcome to check."),
        N_("I counted that district three times. Evidently I should have made it four."),
        N_("As calculated. You attacked it a little, where it needed all at once."),
    ),
    "exact-change": Lines(
        N_("A mill wastes no water. Let us see whether you can waste nothing."),
        N_("Correct to the last grain. Go up to the grove. Yew is expecting you."),
        N_("I find a remainder. The right tile is cheaper than the nearest one."),
    ),
    "last-word": Lines(
        N_("Everyone has had their say about this city. Now we should like yours."),
        N_("Well said. Even Sorrel has nothing to add."),
        N_("We spoke over you. Wait, and answer the one who leads."),
    ),
    "long-odds": Lines(
        N_("The ginkgo was once a burnt stump. Ask it what it thinks of lost causes."),
        N_("There. Green shoots, just where nobody was looking."),
        N_("Not this spring. Somewhere, one tile would have turned it."),
    ),
    "great-ginkgo": Lines(
        N_("I planted this tree before there was a city. Show me who should tend it next."),
        N_("The watering can is yours. I think that I shall sit in the shade a while."),
        N_("The tree is in no hurry, and neither am I. Come back when you like."),
    ),
}


def opening_words() -> str:
    return _(
        "The year is 2212. Where the old town stood there is a meadow, nine small houses and one "
        "great ginkgo. Eight builders have come to grow a new city, a quarter each. You are the "
        "ninth. Earn medals, and work your way up to the Old Grove, where Yew is looking for "
        "someone to tend the tree."
    )
