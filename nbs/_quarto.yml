project:
  type: website

format:
  html:
    css: styles.css
    toc: true
    html-math-method: mathml
    code-overflow: scroll
    grid:
      sidebar-width: 250px
      body-width: 1000px
      margin-width: 200px

filters: [readme_links.lua]

website:
  search: true
  page-navigation: true
  navbar:
    background: light
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Start here
        href: index.ipynb
      - section: "1. The problem"
        contents:
          - 1_problem/1_sequence_to_sequence.ipynb
      - section: "2. Data"
        contents:
          - 2_data/1_corpus.ipynb
          - 2_data/2_toy.ipynb
          - 2_data/3_explore.ipynb
          - 2_data/4_split.ipynb
      - section: "3. Preprocessing"
        contents:
          - 3_preprocessing/1_text.ipynb
          - 3_preprocessing/2_vocabulary.ipynb
          - 3_preprocessing/3_subwords.ipynb
          - 3_preprocessing/4_batches.ipynb
          - 3_preprocessing/5_sentences.ipynb
          - 3_preprocessing/6_numbers.ipynb
          - 3_preprocessing/7_spelling.ipynb
          - 3_preprocessing/8_names.ipynb
          - 3_preprocessing/9_placeholders.ipynb
          - 3_preprocessing/10_practice.ipynb
          - 3_preprocessing/11_pipeline.ipynb
          - 3_preprocessing/12_pairs.ipynb
      - section: "4. Models"
        contents:
          - 4_model/1_interface.ipynb
          - 4_model/2_lstm.ipynb
          - 4_model/3_attention.ipynb
          - 4_model/4_transformer.ipynb
          - 4_model/5_loss.ipynb
          - 4_model/6_training.ipynb
          - 4_model/7_shortcuts.ipynb
          - 4_model/8_head_start.ipynb
          - 4_model/9_first_translator.ipynb
      - section: "5. Inference"
        contents:
          - 5_inference/1_decoding.ipynb
          - 5_inference/2_search.ipynb
          - 5_inference/3_attention_maps.ipynb
          - 5_inference/4_engine.ipynb
          - 5_inference/5_translator.ipynb
      - section: "6. Evaluation"
        contents:
          - 6_evaluation/1_bleu.ipynb
          - 6_evaluation/2_scores.ipynb
          - 6_evaluation/3_comparison.ipynb
      - section: "7. Siamese evaluation"
        contents:
          - 7_siamese/1_threshold.ipynb
          - 7_siamese/2_measures.ipynb
          - 7_siamese/3_encoder.ipynb
          - 7_siamese/4_training.ipynb
          - 7_siamese/5_pretrained.ipynb
          - 7_siamese/6_meaning.ipynb
          - 7_siamese/7_bilingual.ipynb
      - section: Reference
        contents:
          - reference/commands.ipynb
          - reference/api.ipynb
          - reference/formats.ipynb
          - reference/model_card.ipynb
          - recipe.ipynb
          - reference/benchmarks.ipynb
          - reference/development.ipynb
      - section: Internals
        contents:
          - workflows.ipynb
          - siamese_workflows.ipynb
          - cli.ipynb
          - auto: internals/*.ipynb

metadata-files: [nbdev.yml]
