from games.models import Category, IdentityCard, Slot
from tests.games.decks.lists import FIVE, OTHER_FIVE, card, identity, stored_cards


def loose(names):
    return {slot: identity(name, slot) for slot, name in zip(Slot.values, names, strict=True)}


def test_a_row_offers_only_the_loose_identities_that_fit_it(curator, client):
    card(FIVE)
    loose(OTHER_FIVE)
    asking = {"app_label": "games", "model_name": "identitycard", "field_name": "musician"}
    offered = client.get("/admin/autocomplete/", asking).json()["results"]
    assert [each["text"] for each in offered] == ["Sting"]


def test_a_card_is_put_together_from_five_identities(visit):
    five = loose(FIVE)
    page = visit("identitycard/add/").submit(**{slot: each.pk for slot, each in five.items()})
    assert stored_cards() == [FIVE]
    assert "Too few cards for a full table: 1 of 15." in page.text


def test_cards_are_made_until_a_row_runs_out(visit):
    card(FIVE)
    loose(OTHER_FIVE)
    identity("Tintin", Slot.CHARACTER, retired=True)
    page = visit("identitycard/make/").submit(confirm="", for_children="on")
    assert "Made 1 card." in page.text
    assert stored_cards() == [FIVE, OTHER_FIVE]
    assert IdentityCard.objects.latest("pk").for_children
    assert "No card can be made" in visit("identitycard/make/").text


def test_cards_are_made_from_the_ticked_identities_only(visit):
    loose(FIVE)
    ticked = loose(OTHER_FIVE).values()
    visit("identity/").act("make_cards", *ticked).submit(confirm="")
    assert stored_cards() == [OTHER_FIVE]


def test_an_identity_on_a_card_stays_in_its_row(visit):
    bjork = card(FIVE).musician
    sting = identity("Sting", Slot.MUSICIAN)
    poets = Category.objects.create(name="Poet")

    moved = visit("identity/").act("move", bjork, sting).submit(to=poets.pk)
    edited = visit(f"identity/{bjork.pk}/change/").submit(category=poets.pk)
    emptied = visit(f"category/{bjork.category.pk}/change/").submit(slot="")

    assert "would no longer fit its card: Björk." in moved.text
    assert "would no longer fit its row" in edited.text
    assert "its row can’t change" in emptied.text
    assert list(poets.identities.all()) == [sting]


def test_an_identity_cannot_take_the_name_of_another_on_its_card(visit):
    actor = card(FIVE).actor
    page = visit(f"identity/{actor.pk}/change/")
    assert "Its card already has Björk." in page.submit(name="Bjork").text
    assert stored_cards() == [FIVE]
    assert "was changed" in page.submit(name="TOM HANKS").text


def test_the_list_tells_loose_identities_from_those_on_a_card(visit):
    card(FIVE)
    identity("Sting", Slot.MUSICIAN)
    assert visit("identity/?card=no").column("name") == ["Sting"]
    assert visit("identity/?card=yes").column("card") == ["Open its card"] * 5


def test_a_name_twice_in_one_category_is_refused(visit):
    musicians = identity("Björk", Slot.MUSICIAN).category
    page = visit("identity/add/").submit(category=musicians.pk, name="bjork")
    assert "This category already has Björk." in page.text


def test_a_ticked_category_and_all_cards_download(visit):
    actors = card(FIVE).actor.category
    names = visit("category/").act("export", actors).response
    assert names.text.splitlines()[1:] == ["Tom Hanks,Actor,,actor,,,,en"]
    assert "parlour-identities.csv" in names["Content-Disposition"]
    assert ",".join(FIVE) in visit("identitycard/export/").response.text


def test_a_category_says_when_it_is_too_small_for_a_challenge(visit):
    singers = [identity(f"Singer {number}", Slot.MUSICIAN) for number in range(75)]
    assert visit("category/").column("verdict") == ["Enough"]
    visit("identity/").act("retire", singers[0])
    assert visit("category/").column("verdict") == ["Too small for a full table: 74 of 75"]


def test_names_are_marked_for_children_and_the_lists_say_which_are(visit):
    bjork = card(FIVE, for_children=True).musician
    sting, cher = identity("Sting", Slot.MUSICIAN), identity("Cher", Slot.MUSICIAN)
    visit("identity/").act("mark_for_children", sting)
    musicians = f"identity/?category__id__exact={sting.category_id}"
    assert visit(musicians).column("children") == ["Yes, by its card", "-", "Yes"]
    assert visit(f"{musicians}&children=yes").column("name") == ["Björk", "Sting"]
    assert visit("identity/?children=no").column("name") == ["Cher"]
    assert visit("category/?q=musician").column("childrens_verdict") == [
        "Too small for a full table: 2 of 75"
    ]
    page = visit("identity/?children=yes").act("unmark_for_children", sting, bjork)
    assert "1 is still dealt to children, because it is on a children’s card." in page.text
    visit(f"identity/{cher.pk}/change/").submit(for_children="on")
    assert visit(f"{musicians}&children=yes").column("name") == ["Björk", "Cher"]
