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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hidden_window_needs_no_display),
        cmocka_unit_test(a_player_is_told_of_a_missing_display),
        cmocka_unit_test(offscreen_on_purpose_is_honoured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
