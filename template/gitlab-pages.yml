# Publie le cours sur GitLab Pages à chaque envoi sur la branche principale.
pages:
  image: node:24
  script:
    - npm install
    - npm run build -- --site "$CI_PAGES_URL"
    # GitLab publie le dossier public/, dont dist/ contient déjà les fichiers.
    - rm -rf public
    - mv dist public
  artifacts:
    paths:
      - public
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
