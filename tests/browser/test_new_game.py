"""A copy of the project gains tests/games/shot_put.py and its place in GAMES, and nothing else."""

import shutil
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
import yaml
from openapi_spec_validator import OpenAPIV31SpecValidator

from tests.browser.contests import Contest, read
from tests.contract.document import validate
from tests.support.nginx import replaced
from tests.support.processes import REPOSITORY, Service, clean_environment, run_dicefield

DISTANCES = Counter(5 + a + b + push for a, b, push in product(range(1, 7), repeat=3) if a != b)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    for folder in ("service", "contract", "frontend/dist"):
        shutil.copytree(REPOSITORY / folder, root / folder)
    games = root / "service" / "dicefield" / "games"
    shutil.copy(REPOSITORY / "tests" / "games" / "shot_put.py", games)
    registry = games / "__init__.py"
    additions = {
        "\nGAMES = ": "from dicefield.games.shot_put import SHOT_PUT\n\nGAMES = ",
        "[HAMMER, DISCUS]": "[HAMMER, DISCUS, SHOT_PUT]",
    }
    registry.write_text(replaced(registry.read_text(), additions))
    environment = clean_environment(PYTHONPATH=root / "service")
    subprocess.run([sys.executable, "-m", "contract"], cwd=root, env=environment, check=True)
    return root


@pytest.fixture(scope="module")
def service(project):
    with Service(project / "running", workers=1, PYTHONPATH=project / "service") as running:
        yield running


def test_the_regenerated_contract_describes_its_answers(project, service):
    contract = yaml.load((project / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
    OpenAPIV31SpecValidator(contract).validate()
    contest = Contest(service, "shot-put", dice="physical")
    contest.throw(dice=[3, 3], release=4)
    assert contest.read()["next"]["choices"] == [{}]
    answers = {
        "Games": read(f"{service.url}/games"),
        "Odds": read(f"{service.url}/odds/shot-put"),
        "Outcomes": read(f"{service.url}/games/shot-put/outcomes"),
        "Chances": contest.read("/chances"),
        "Contest": contest.finish(),
    }
    for name, answer in answers.items():
        validate(answer, {"$ref": f"#/components/schemas/{name}"}, contract)


def test_its_odds_are_those_of_its_216_rolls(service):
    throw = read(f"{service.url}/odds/shot-put")["throw"]
    assert throw["foul"]["fraction"] == "1/6"
    chances = {
        row["distance"]: Fraction(row["chance"]["fraction"]) for row in throw["distribution"]
    }
    assert chances == {distance: Fraction(ways, 216) for distance, ways in DISTANCES.items()}


def test_its_dice_can_be_checked(project, service):
    contest = Contest(service, "shot-put", variations=["six-rounds"])
    contest.finish()
    checked = run_dicefield("verify", contest.url, PYTHONPATH=project / "service")
    assert checked.stdout.startswith(b"Verified"), checked.stderr
