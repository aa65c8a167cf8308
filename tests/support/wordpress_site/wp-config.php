<?php
// Stands in for Debian's wp-config.php, which reads its settings from /etc.

define('ABSPATH', getenv('WORDPRESS_CODE') . '/');
define('WP_CONTENT_DIR', __DIR__ . '/wp-content');
define('WP_HOME', getenv('WORDPRESS_URL'));
define('WP_SITEURL', WP_HOME);

define('DB_HOST', 'localhost:' . getenv('DATABASE_SOCKET'));
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
$table_prefix = 'wp_';

define('DISABLE_WP_CRON', true);
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('WP_ACCESSIBLE_HOSTS', '127.0.0.1');

require_once ABSPATH . 'wp-settings.php';
