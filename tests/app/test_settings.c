#include "app/screens/settings_tabs.h"

#include "support/home.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

static void open_tab(App *app, int tab) {
    visitor_clicks_at(app, "Tabs", (tab + 0.5f) / 5);
}

static int window_width(const App *app) {
    return window_mode(app->display.window).size.width;
}

static void try_width(App *app, int width) {
    settings_try(app, (WindowMode){.size = {width, 400}});
    hands_click(0, 0);
    visitor_waits(app, 0);
    assert_int_equal(window_width(app), width);
}

TEST(a_display_change_goes_back_unless_it_is_kept) {
    Options options = visitor_options(VERB_MENU);
    options.width = options.height = OPTION_UNSET;
    App *app = visitor_launch(&options);
    visitor_clicks(app, "Options");
    try_width(app, 700);
    visitor_clicks(app, "Keep");
    try_width(app, 800);
    for (int second = 0; second < MONITOR_TRIAL_S; second++) {
        assert_int_equal(window_width(app), 800);
        visitor_waits(app, 1);
    }
    assert_int_equal(window_width(app), 700);
    try_width(app, 900);
    hands_tap(SDL_SCANCODE_RETURN);
    visitor_waits(app, 0);
    assert_int_equal(window_width(app), 700);
    try_width(app, 1000);
    app->preferences.values[PREFER_DISPLAY] = 3;
    app->preferences.texts.display[0] = '?';
    visitor_leave(app);

    app = visitor_launch(&options);
    assert_int_equal(window_width(app), 700);
    assert_int_equal(window_mode(app->display.window).display, 0);
    visitor_leave(app);
}

TEST(choices_act_at_once_in_a_pause_are_saved_and_can_be_restored) {
    Options options = visitor_options(VERB_PLAY);
    App *app = visitor_launch(&options);
    visitor_finish_loading(app);
    hands_click(5, 5);
    assert_ptr_equal(visitor_waits(app, 0), &pause_screen);
    float usual_rad = app->race.panes[0].camera.vertical_fov_rad;
    visitor_clicks(app, "Options");
    open_tab(app, 1);
    visitor_clicks(app, "Bloom");
    open_tab(app, 2);
    visitor_clicks_at(app, "Field of view", 0.83f);
    visitor_clicks(app, "Reduced flashing");
    visitor_clicks(app, "Colour-blind palette");
    assert_near(app->race.panes[0].camera.vertical_fov_rad, usual_rad + glm_rad(24), 1e-3);
    open_tab(app, 4);
    visitor_clicks(app, "Units");
    visitor_clicks_at(app, "Name", 0.8f);
    app->preferences.texts.name[0] = '\0';
    hands_type("Łucja Ζωή Юля");
    visitor_waits(app, 0);
    visitor_leave(app);

    options.verb = VERB_MENU;
    app = visitor_launch(&options);
    viewing_apply(&app->viewing, &app->preferences, false, &app->display);
    Taste taste = app->display.painter->taste;
    assert_true(taste.steady && taste.colour_safe && taste.imperial);
    assert_false(quality_has(app->display.quality, EFFECT_BLOOM));
    visitor_clicks(app, "Options");
    visitor_clicks(app, "Defaults");
    visitor_clicks(app, "Cancel");
    assert_true(app->preferences.values[PREFER_COLOUR_SAFE]);
    visitor_clicks(app, "Defaults");
    visitor_clicks(app, "Restore");
    assert_false(app->preferences.values[PREFER_COLOUR_SAFE] ||
                 app->preferences.values[PREFER_FIELD_OF_VIEW]);
    assert_string_equal(app->preferences.texts.name, "Łucja Ζωή Юля");
    visitor_leave(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(a_display_change_goes_back_unless_it_is_kept),
        AT_HOME(choices_act_at_once_in_a_pause_are_saved_and_can_be_restored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
