import logging

import pytest
from prometheus_client.parser import text_string_to_metric_families


@pytest.fixture
def scrape(client, settings):
    settings.METRICS_TOKEN = "s3cret"

    def figures():
        text = client.get("/metrics", headers={"Authorization": "Bearer s3cret"}).text
        families = text_string_to_metric_families(text)
        return {sample.name: sample.value for family in families for sample in family.samples}

    return figures


def test_there_are_no_metrics_until_a_token_is_set(client):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404


@pytest.mark.parametrize("given", ["", "Bearer", "Bearer wrong", "s3cret"])
def test_metrics_need_the_token(client, scrape, given):
    assert client.get("/metrics", headers={"Authorization": given}).status_code == 401


def test_an_error_in_the_log_is_counted_and_a_warning_is_not(scrape):
    before = scrape()["parlour_errors_total"]
    logging.getLogger("rooms").warning("only a warning")
    logging.getLogger("rooms").error("an error")
    assert scrape()["parlour_errors_total"] == before + 1
