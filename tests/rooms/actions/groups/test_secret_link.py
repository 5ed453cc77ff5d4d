import logging
from urllib.parse import urlsplit

import pytest

from rooms.actions.groups import keeping
from rooms.screens.parts import qr_code
from tests.support.groups import Friends, everything_stored, unpacked
from tests.support.party import Guest, UndercoverRoom


@pytest.fixture
def friends(parlour):
    return Friends.kept_in(UndercoverRoom(3))


def link_on(page):
    return page.dom.css_first(".invitation-link input").attributes["value"]


def new_link(friends):
    return link_on(friends.at("/settings").tries("make_link"))


def opens(link, client=None, **values):
    device = Guest(urlsplit(link).path or "/groups/unlock", client=client)
    return device.client, device.post({"link": link, **values})


def hosts(client, friends):
    return client.get(f"{friends.path}/settings").status_code == 200


def test_the_link_and_its_qr_code_share_the_hosts_powers(friends):
    page = friends.at("/settings").tries("make_link")
    assert qr_code(link_on(page)) in page.html
    laptop, landed = opens(link_on(page))
    assert landed.headline == "Friday lot"
    assert hosts(laptop, friends)
    assert hosts(friends.client, friends)


def test_the_link_can_move_the_powers_and_is_then_spent(friends):
    link = new_link(friends)
    opens(link, friends.phones["Ana"])
    laptop, _landed = opens(link, alone="on")
    assert hosts(laptop, friends)
    assert friends.client.get(friends.path).status_code == 404
    assert not hosts(friends.phones["Ana"], friends)
    assert friends.at(on="Ana").page.headline == "Friday lot"
    assert "opens no group" in opens(link)[1].notice


def test_a_replaced_link_opens_nothing(friends):
    old, new = new_link(friends), new_link(friends)
    assert "may be cut short, or have been replaced" in opens(old)[1].notice
    assert hosts(opens(new)[0], friends)


def test_the_host_takes_the_powers_back_from_everyone(friends):
    link = new_link(friends)
    laptop, _landed = opens(link)
    friends.at("/settings").tries("host_alone")
    assert not hosts(laptop, friends)
    assert "opens no group" in opens(link)[1].notice


def test_the_secret_is_shown_once_and_is_in_no_row_file_log_address_or_header(friends, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "rooms")
    shown = friends.client.post(f"{friends.path}/settings", {"do": "make_link"})
    assert "no-store" in shown["Cache-Control"]
    link = new_link(friends)
    address, secret = link.split("#")  # A browser sends no fragment, even in a referrer.
    assert address.endswith("/groups/unlock")
    assert len(secret) >= 32
    used = Guest("/").client.post("/groups/unlock", {"link": link})
    assert used.url == friends.path
    assert used["Referrer-Policy"] == "same-origin"
    file = str(unpacked(friends.download()))
    refused = opens(f"{link}x")[1].html
    later = friends.at("/settings").page.html
    for text in everything_stored(), file, caplog.text, used.headers, used.cookies, refused, later:
        assert secret not in str(text)
    assert friends.stored.link_hash not in file + later
    assert "opens no group" in opens(f"{address}#{friends.stored.link_hash}")[1].notice


@pytest.mark.parametrize("typed", ["", "#", " ", "#\x00"])
def test_a_group_with_no_link_is_not_opened_by_an_empty_one(typed, friends):
    assert "opens no group" in Guest("/groups/unlock").post({"link": typed}).notice


def test_guessing_links_is_cut_off(friends, settings):
    settings.LIMITS = {"wrong_codes": 1}
    opens("#guess")
    assert "Too many wrong codes" in opens(new_link(friends))[1].notice


def test_a_device_that_hosts_its_most_groups_takes_no_more(friends, monkeypatch):
    others = Friends.kept_in(UndercoverRoom(0))
    monkeypatch.setattr(keeping, "MOST_PER_DEVICE", 1)
    assert "Delete one first" in opens(new_link(friends), others.client)[1].notice
    assert opens(new_link(friends), friends.client)[1].headline == "Friday lot"
