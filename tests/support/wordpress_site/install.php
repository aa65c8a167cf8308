<?php
// Makes the site, with a user for each role that the tests write as.

define('WP_INSTALLING', true);
require __DIR__ . '/wp-config.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install('Dice games', 'administrator', 'administrator@example.invalid', false);
wp_insert_user(['user_login' => 'author', 'user_pass' => wp_generate_password(), 'role' => 'author']);
update_option('default_comment_status', 'closed');
update_option('default_pingback_flag', 0);
