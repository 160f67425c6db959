#include "ui/widgets.h"

#include "core/random.h"
#include "support/easel.h"

enum { ROW_LAPS, ROW_SKILL, ROW_PAINT, ROW_SEED, ROW_START, ROW_BESIDE };

// A screen with one of each widget, 400 wide and 50 apart.
typedef struct {
    Ui ui;
    int laps, skill, paint, starts, backs;
    uint32_t seed;
} Form;

static void send(Form *form, UiEvent event) {
    static const char *const skills[] = {"easy", "normal", "hard"};
    static const uint32_t paints[] = {0xff0000, 0x00ff00, 0x0000ff};
    Ui *ui = &form->ui;
    Rect row = {0, 0, 400, 50};
    ui_begin(ui, event, 0);
    widget_stepper(ui, rect_next_row(&row, 0), "Laps", &form->laps, 1, 4);
    widget_choice(ui, rect_next_row(&row, 0), "Skill", &form->skill, skills, COUNT_OF(skills));
    widget_swatches(ui, rect_next_row(&row, 0), "Paint", &form->paint, paints, COUNT_OF(paints));
    widget_number(ui, rect_next_row(&row, 0), "Seed", &form->seed);
    form->starts += widget_button(ui, row, "Start", BUTTON_PRIMARY);
    row.x += row.width;
    form->backs += widget_button(ui, row, "Back", BUTTON_PLAIN);
    ui_end(ui);
}

static void press(Form *form, UiEventType type, int times) {
    for (int i = 0; i < times; i++) {
        send(form, (UiEvent){.type = type, .from_pad = true});
    }
}

static void type(Form *form, const char *text) {
    send(form, (UiEvent){.type = UI_TEXT, .text = text});
}

static void click(Form *form, float x, int row) {
    send(form, (UiEvent){.type = UI_CLICK, .at = v2(x, row * 50 + 25)});
}

static Form new_form(void **state) {
    Form form = {.laps = 3, .seed = 77};
    ui_reset(&form.ui, ((Easel *)*state)->painter);
    return form;
}

TEST(the_very_first_event_reaches_the_primary_button) {
    Form form = new_form(state);
    press(&form, UI_ACCEPT, 1);
    assert_int_equal(form.starts, 1);
}

TEST(sideways_moves_the_focus_only_within_a_row) {
    Form form = new_form(state);
    press(&form, UI_LEFT, 2);
    assert_int_equal(form.ui.focus, ROW_START);
    press(&form, UI_RIGHT, 2);
    assert_int_equal(form.ui.focus, ROW_BESIDE);
    press(&form, UI_DOWN, 1);
    assert_int_equal(form.ui.focus, ROW_LAPS);
}

TEST(numbers_stop_at_their_ends_and_choices_wrap) {
    Form form = new_form(state);
    press(&form, UI_DOWN, 2);
    press(&form, UI_RIGHT, 5);
    assert_int_equal(form.laps, 4);
    press(&form, UI_DOWN, 1);
    press(&form, UI_LEFT, 1);
    assert_int_equal(form.skill, 2);
}

TEST(the_mouse_works_every_widget) {
    Form form = new_form(state);
    click(&form, 188, ROW_LAPS);
    click(&form, 376, ROW_SKILL);
    click(&form, 372, ROW_PAINT);
    click(&form, 376, ROW_SEED);
    click(&form, 500, ROW_START);
    click(&form, 30, ROW_LAPS); // on the label
    assert_int_equal(form.laps, 2);
    assert_int_equal(form.skill, 1);
    assert_int_equal(form.paint, 2);
    assert_int_equal(form.seed, 78);
    assert_int_equal(form.backs, 1);
    assert_int_equal(form.starts, 0);
}

TEST(typing_replaces_the_number_up_to_its_limit) {
    Form form = new_form(state);
    type(&form, "x");
    assert_int_equal(form.seed, 77);
    type(&form, "429496729");
    type(&form, "6");
    assert_int_equal(form.seed, 429496729);
    type(&form, "5");
    assert_int_equal(form.seed, UINT32_MAX);
    press(&form, UI_ERASE, 7);
    type(&form, "0");
    assert_int_equal(form.seed, 4290);
}

TEST(a_pad_turns_the_digits) {
    Form form = new_form(state);
    press(&form, UI_UP, 1);
    press(&form, UI_ACCEPT, 1);
    press(&form, UI_UP, 4);    // 7 turns past 9 to 1
    press(&form, UI_RIGHT, 1); // round to the first digit, which cannot be more than 4
    press(&form, UI_DOWN, 1);
    press(&form, UI_BACK, 1);
    assert_int_equal(form.seed, 4000000071);
    press(&form, UI_DOWN, 1);
    assert_int_equal(form.ui.focus, ROW_START);
}

TEST(no_run_of_events_puts_a_value_out_of_range) {
    Random random = random_stream(1, "events");
    Form form = new_form(state);
    for (int i = 0; i < 3000; i++) {
        UiEvent event = {.text = "9"};
        event.type = random_below(&random, UI_CLICK + 1);
        event.from_pad = random_chance(&random, 0.5f);
        event.at.x = random_range(&random, 0, 900);
        event.at.y = random_range(&random, 0, 300);
        send(&form, event);
        assert_in_range(form.laps, 1, 4);
        assert_in_range(form.skill, 0, 2);
        assert_in_range(form.paint, 0, 2);
        assert_in_range(form.ui.focus, ROW_LAPS, ROW_BESIDE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_very_first_event_reaches_the_primary_button),
        cmocka_unit_test(sideways_moves_the_focus_only_within_a_row),
        cmocka_unit_test(numbers_stop_at_their_ends_and_choices_wrap),
        cmocka_unit_test(the_mouse_works_every_widget),
        cmocka_unit_test(typing_replaces_the_number_up_to_its_limit),
        cmocka_unit_test(a_pad_turns_the_digits),
        cmocka_unit_test(no_run_of_events_puts_a_value_out_of_range),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
