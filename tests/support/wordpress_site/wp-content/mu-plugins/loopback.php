<?php
// Lets WordPress reach the service under test, and nothing else.

$service = getenv('SERVICE_URL');

add_filter('pre_http_request', function ($answer, $options, $url) use ($service) {
    return str_starts_with($url, "$service/") ? $answer : new WP_Error('blocked', $url);
}, 10, 3);
add_filter('pre_wp_mail', '__return_false');

// WordPress otherwise refuses to discover a provider on loopback, or on an unusual port.
add_filter('http_request_host_is_external', '__return_true');
add_filter('http_allowed_safe_ports', fn () => [parse_url($service, PHP_URL_PORT)]);

// These would send the reader's browser to other hosts.
add_filter('pre_option_show_avatars', '__return_zero');
remove_action('wp_head', 'print_emoji_detection_script', 7);
remove_action('wp_head', 'wp_resource_hints', 2);
