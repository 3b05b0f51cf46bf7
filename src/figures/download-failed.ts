export const DOWNLOAD_FAILED = 'Le téléchargement a échoué. Vérifiez la connexion, puis rechargez la page.';
