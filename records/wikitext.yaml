id: wikitext
name: WikiText
aliases:
  - WikiText-2
  - WikiText-103
page_kind: benchmark
category: generation
subcategory: language-modelling perplexity
status: active
summary: >-
  Perplexity on Wikipedia's Good and Featured articles: how well a model predicts English
  prose, where lower is better.
measures: >-
  The quality of a model's next-token predictions on long, well-edited text. Articles
  are kept whole, which rewards the use of distant context.
task_format: >-
  Nothing is asked and nothing is generated. The harness moves through each article and
  records the probability given to every true token, with as much earlier text as fits.
metric:
  name: perplexity
  direction: lower_is_better
  unit: perplexity
  baseline_note: >-
    A perfect predictor would score 1, and there is no upper limit. Chance and human baselines
    have no useful meaning here.
dataset:
  size_note: >-
    WikiText-2 trains on 2,088,628 tokens and WikiText-103 on 103,227,021, with vocabularies
    of 33,278 and 267,735 words. They share 217,646 validation tokens and 245,569 test
    tokens.
  url: https://huggingface.co/datasets/Salesforce/wikitext
  license: CC BY-SA 3.0 and GFDL
  languages:
    - English
  modalities:
    - text
  splits: train, validation and test in all four configs
  public_test_set: true
publisher:
  org: MetaMind (now Salesforce Research)
  authors:
    - Stephen Merity
    - Caiming Xiong
    - James Bradbury
    - Richard Socher
  url: https://www.salesforce.com/products/einstein/ai-research/the-wikitext-dependency-language-modeling-dataset/
paper:
  title: Pointer Sentinel Mixture Models
  arxiv: "1609.07843"
  url: https://arxiv.org/abs/1609.07843
  year: 2016
repo_url: https://github.com/EleutherAI/lm-evaluation-harness/tree/main/lm_eval/tasks/wikitext
released: "2016-09"
saturation:
  status: unknown
  note: >-
    No maintained leaderboard is known, and so no current best. The figure was a staple
    for LSTMs and early Transformers but seldom headlines a release today.
contamination:
  risk: high
  note: >-
    Wikipedia is in nearly every pretraining corpus, and this extract has not changed
    since 2016. Treat the text as already seen.
harness:
  lm_eval: wikitext
  opencompass: wikitext_2_raw_ppl
  other: >-
    lm-evaluation-harness scores raw WikiText-2. OpenCompass covers the larger corpus
    too, as `wikitext_103_raw_ppl`. Support in HELM, inspect_evals and BIG-bench is unconfirmed.
tags:
  - language-modelling
  - perplexity
  - wikipedia
  - pretraining
  - text
  - legacy-benchmark
sources:
  - url: https://arxiv.org/abs/1609.07843
    title: Pointer Sentinel Mixture Models
    accessed: "2026-09-08"
  - url: https://ar5iv.labs.arxiv.org/html/1609.07843
    title: Full text of the paper on ar5iv
    accessed: "2026-09-08"
  - url: https://huggingface.co/datasets/Salesforce/wikitext
    title: WikiText on Hugging Face
    accessed: "2026-09-08"
  - url: https://huggingface.co/api/datasets/Salesforce/wikitext
    title: Configs and licence tags from the Hub API
    accessed: "2026-09-08"
  - url: https://github.com/EleutherAI/lm-evaluation-harness/tree/main/lm_eval/tasks/wikitext
    title: Task overview in lm-evaluation-harness
    accessed: "2026-09-08"
  - url: https://raw.githubusercontent.com/EleutherAI/lm-evaluation-harness/main/lm_eval/tasks/wikitext/wikitext.yaml
    title: Task definition in lm-evaluation-harness
    accessed: "2026-09-08"
  - url: https://github.com/open-compass/opencompass/tree/main/opencompass/configs/datasets/wikitext
    title: Task definitions in OpenCompass
    accessed: "2026-09-08"
freshness:
  researched: "2026-09-08"
  researched_by: ModelSpec (facts); the prose is model-written and was not checked again
body: |
  ## How it is scored

  Average the negative log-likelihood over the text, exponentiate, and you have perplexity.
  The value depends on the unit of text, so lm-evaluation-harness prints three:

  | Figure | Unit |
  |---|---|
  | `word_perplexity` | Words, as the corpus divides them |
  | `byte_perplexity` | Bytes, whatever the tokenizer |
  | `bits_per_byte` | Bytes again, expressed in bits |

  ## Which version?

  WikiText was designed to replace the Penn Treebank, which is small and stripped of case,
  punctuation and rare words. Each size has two forms. The `-v1` configs put `<unk>` in
  place of out-of-vocabulary words, and the `-raw-v1` configs suit byte and subword models.

  ## Reading the numbers

  Use it to check a pretraining run or to compare architectures, holding the tokenizer,
  context length and config fixed. Figures from different papers seldom line up. A low
  perplexity is no evidence that a model reasons, follows instructions or gets facts right.
