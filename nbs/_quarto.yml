project:
  type: website

format:
  html:
    css: styles.css
    toc: true
    html-math-method: mathml
    code-overflow: scroll
    # Search for each word of a query, not for the whole phrase. Quarto has no option for it.
    include-after-body:
      text: <script>kFuseIndexOptions.useExtendedSearch = true</script>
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
        contents: 1_problem/*.ipynb
      - section: "2. Data"
        contents: 2_data/*.ipynb
      - section: "3. Preprocessing"
        contents: 3_preprocessing/*.ipynb
      - section: "4. Models"
        contents: 4_model/*.ipynb
      - section: "5. Inference"
        contents: 5_inference/*.ipynb
      - section: "6. Evaluation"
        contents: 6_evaluation/*.ipynb
      - section: "7. Siamese evaluation"
        contents: 7_siamese/*.ipynb
      - section: "Advanced: real text"
        contents: advanced/real_text/*.ipynb
      - section: "Advanced: speed"
        contents: advanced/speed/*.ipynb
      - section: "Advanced: Siamese"
        contents: advanced/siamese/*.ipynb
      - section: How to
        contents: how_to/*.ipynb
      - section: Reference
        contents:
          - reference/commands.ipynb
          - reference/api.ipynb
          - reference/documents.ipynb
          - reference/formats.ipynb
          - reference/model_card.ipynb
          - workflows/recipe.ipynb
          - reference/benchmarks.ipynb
          - reference/development.ipynb
      - section: Internals
        contents:
          - section: Documents
            contents: documents/*.ipynb
          - section: Workflows
            contents: workflows/*.ipynb
          - section: Command line
            contents: cli/*.ipynb
          - section: Plumbing
            contents: internals/*.ipynb
          - section: Tests
            contents: tests/*.ipynb
          - auto: advanced/*.ipynb

metadata-files: [nbdev.yml]
