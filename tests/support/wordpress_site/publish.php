<?php
// Publishes standard input as a post by the user in the first argument, and prints its address.

require __DIR__ . '/wp-config.php';

wp_set_current_user(get_user_by('login', $argv[1])->ID);
echo get_permalink(wp_insert_post([
    'post_title' => 'Dice hammer throw',
    'post_content' => wp_slash(stream_get_contents(STDIN)),
    'post_status' => 'publish',
]));
