project:
  output-dir: _docs

website:
  title: "nmt-nbs"
  site-url: "https://nmt-nbs.github.io/nmt-nbs"
  description: "Learn neural machine translation from notebooks that train a real translator on a laptop"
  repo-branch: main
  repo-url: "https://github.com/nmt-nbs/nmt-nbs"
