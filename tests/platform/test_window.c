#include "platform/window.h"

#include "support/check.h"
#include "support/keep_driver.h"

#include <stdlib.h>
#include <string.h>

static void forget_the_display(void) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
}

TEST(a_hidden_window_needs_no_display) {
    forget_the_display();
    Error error;
    Window *window = window_open((WindowDesc){.width = 321, .height = 123, .hidden = true}, &error);
    assert_non_null(window);
    assert_int_equal(window_drawable_size(window).width, 321);
    assert_int_equal(window_drawable_size(window).height, 123);
    assert_true(window_gl_function("glClear") != NULL);
    window_close(window);
}

TEST(a_player_is_told_of_a_missing_display) {
    forget_the_display();
    setenv("SDL_VIDEODRIVER", "x11", 1);
    Error error;
    assert_null(window_open((WindowDesc){0}, &error));
    assert_non_null(strstr(error.message, "display"));
}

TEST(offscreen_on_purpose_is_honoured) {
    forget_the_display();
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    Error error;
    Window *window = window_open((WindowDesc){0}, &error);
    assert_non_null(window);
    assert_int_equal(window_drawable_size(window).width, 1280);
    window_close(window);
}

static const WindowDisplay desk[] = {
    {"Laptop", {1366, 768}, {{1366, 768}, {1280, 720}}, 2},
    {"Twin", {2560, 1440}, {{2560, 1440}, {1920, 1080}}, 2},
    {"Twin", {2560, 1440}, {{2560, 1440}, {1920, 1080}}, 2},
};

TEST(a_saved_display_is_found_again_or_replaced) {
    WindowMode saved = {.fullscreen = true, .display = 2, .display_name = "Twin", .size = {1920, 1080}};
    assert_int_equal(window_mode_within(saved, desk, 3).display, 2);
    assert_int_equal(window_mode_within(saved, desk, 2).display, 1);
    assert_int_equal(window_mode_within(saved, desk, 2).size.width, 1920);
    assert_int_equal(window_mode_within(saved, desk, 1).display, 0);
    assert_int_equal(window_mode_within(saved, desk, 1).size.width, 1366);
    saved.fullscreen = false;
    assert_int_equal(window_mode_within(saved, desk, 1).size.height, 768);
}

TEST(a_mode_is_applied_and_read_back) {
    forget_the_display();
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    Error error;
    Window *window = window_open((WindowDesc){0}, &error);
    assert_non_null(window);
    WindowDisplay displays[MAX_DISPLAYS];
    assert_int_equal(window_displays(displays), 1);
    window_set_icon(window, (const uint8_t[]){255, 196, 46, 255}, (WindowSize){1, 1});

    assert_true(
        window_apply(window, (WindowMode){.display = 5, .display_name = "Gone", .size = {800, 600}}, &error));
    assert_int_equal(window_mode(window).display, 0);
    assert_int_equal(window_drawable_size(window).width, 800);
    assert_true(window_apply(window, (WindowMode){.fullscreen = true}, &error));
    assert_true(window_mode(window).fullscreen);
    assert_int_equal(window_mode(window).size.width, displays[0].desktop.width);
    assert_true(window_apply(window, (WindowMode){.size = {640, 480}}, &error));
    assert_false(window_mode(window).fullscreen);
    assert_int_equal(window_mode(window).size.height, 480);
    window_close(window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hidden_window_needs_no_display),
        cmocka_unit_test(a_player_is_told_of_a_missing_display),
        cmocka_unit_test(offscreen_on_purpose_is_honoured),
        cmocka_unit_test(a_saved_display_is_found_again_or_replaced),
        cmocka_unit_test(a_mode_is_applied_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
