from queue import Queue
from threading import current_thread

from games.undercover import game
from games.undercover.rules.judge import dictionary
from tests.support.party import UndercoverRoom


def test_a_dictionary_is_loaded_on_its_own_thread_before_the_guess_is_typed(parlour, monkeypatch):
    loads = Queue()
    monkeypatch.setattr(dictionary, "load", lambda it: loads.put((it.dictionary, current_thread())))
    game._start_loading_dictionary.cache_clear()
    room = UndercoverRoom()
    room.forge(room.tv, "set_up", timely=False, own_pairs="Manzana, Pera", language="es")
    room.start().vote_out(room.living("undercover")[0])
    language, thread = loads.get(timeout=10)
    assert (language, thread.daemon) == ("es", True)
    assert thread is not current_thread()
