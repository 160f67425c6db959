// A desktop with a French keyboard, scaled to 200%. SDL cannot be told to have one, so two of its calls are
// replaced.
#include "support/desk.h"

SDL_Keycode SDL_GetKeyFromScancode(SDL_Scancode scancode) {
    return scancode == SDL_SCANCODE_W ? SDLK_z : SDLK_UNKNOWN;
}

void SDL_GL_GetDrawableSize(SDL_Window *window, int *w, int *h) {
    SDL_GetWindowSize(window, w, h);
    *w *= 2;
    *h *= 2;
}

TEST(a_key_is_bound_by_its_place_and_labelled_by_the_layout) {
    Input *input = input_of(state);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                       .state = SDL_PRESSED,
                                       .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z}}});
    InputSource key = hear(input).last.source;
    assert_near(devices_held(input_devices(input), 0).throttle, 1, 0);
    assert_string_equal(devices_name_on(input_devices(input), DEVICE_LEFT_KEYS, CONTROL_THROTTLE).text, "Z");
    assert_string_equal(source_text(DEVICE_KEYBOARD, key).text, "W");
}

TEST(drawing_and_pointing_are_in_real_pixels) {
    Desk *desk = *state;
    assert_int_equal(window_drawable_size(desk->window).width, 2 * window_mode(desk->window).size.width);
    hands_click(10, 20);
    assert_near(hear(desk->input).last.pointer_px.y, 40, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_A_DESK(a_key_is_bound_by_its_place_and_labelled_by_the_layout),
        AT_A_DESK(drawing_and_pointing_are_in_real_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
