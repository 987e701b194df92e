"""Seeded lm-eval result files with made-up scores, of about 10 KB each."""

import json
import random
from pathlib import Path

TASKS_IN_A_FILE = 10
FILES_OF_A_MODEL = 5


def write(folder, count, seed=0):
    """Write `count` files as lm-eval lays them out, and return their paths.

    File ``i`` has the model ``lab/model-{i // 5}``, and ten tasks from ``bench_{i % 5 * 10:04}``,
    which are the ids of the made-up records. No two files give the same score.
    """
    chance = random.Random(seed)
    files = []
    for number in range(count):
        model, part = divmod(number, FILES_OF_A_MODEL)
        tasks = [f"bench_{part * TASKS_IN_A_FILE + n:04}" for n in range(TASKS_IN_A_FILE)]
        file = Path(folder, f"lab__model-{model}", f"results_2025-03-06T12-00-0{part}.000000.json")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(run(f"lab/model-{model}", tasks, chance), indent=2))
        files.append(file)
    return files


def run(model, tasks, chance, samples=1000):
    def scores(task):
        values = {"alias": task}
        for metric in ("acc", "acc_norm"):
            share = chance.randrange(samples) / samples
            values[f"{metric},none"] = share
            values[f"{metric}_stderr,none"] = (share * (1 - share) / (samples - 1)) ** 0.5
        return values

    settings = {
        "output_type": "multiple_choice",
        "doc_to_text": "Question: {{question}}\nAnswer:",
        "description": "A made-up task. " * 12,
        "metric_list": [{"metric": name, "aggregation": "mean"} for name in ("acc", "acc_norm")],
    }
    return {
        "results": {task: scores(task) for task in tasks},
        "group_subtasks": {task: [] for task in tasks},
        "configs": {task: {"task": task, **settings} for task in tasks},
        "versions": dict.fromkeys(tasks, 1.0),
        "n-shot": dict.fromkeys(tasks, 0),
        "higher_is_better": {task: {"acc": True, "acc_norm": True} for task in tasks},
        "n-samples": {task: {"original": samples, "effective": samples} for task in tasks},
        "config": {"model": "hf", "model_args": f"pretrained={model}", "limit": None},
        "date": 1741262400.0,
        "model_name": model,
    }
