#include "ui/text_field.h"

#include "core/random.h"
#include "core/text.h"
#include "support/easel.h"

typedef struct {
    Ui ui;
    char text[8];
    uint32_t number;
} Form;

static void send(Form *form, UiEventType type, const char *text) {
    ui_begin(&form->ui, (UiEvent){.type = type, .text = text, .at = v2(40, 10)}, 0);
    widget_number(&form->ui, (Rect){0, 50, 400, 50}, "Seed", &form->number);
    text_field(&form->ui, (Rect){0, 0, 100, 50},
               (TextField){"", "", form->text, sizeof form->text, BUTTON_PRIMARY});
    ui_end(&form->ui);
}

static void open_form(Form *form, void **state) {
    *form = (Form){0};
    ui_reset(&form->ui, ((Easel *)*state)->painter);
    send(form, UI_NOTHING, NULL);
}

TEST(it_edits_whole_characters_and_keeps_digits_to_itself) {
    Form form;
    open_form(&form, state);
    send(&form, UI_TEXT, "4ł日本");
    assert_string_equal(form.text, "4ł日");
    assert_int_equal(form.number, 0);
    send(&form, UI_LEFT, NULL);
    send(&form, UI_ERASE, NULL);
    send(&form, UI_TEXT, "\n%");
    send(&form, UI_HOME, NULL);
    send(&form, UI_DELETE, NULL);
    assert_string_equal(form.text, "%日");
}

TEST(any_editing_leaves_valid_text) {
    static const UiEventType types[] = {UI_TEXT,  UI_TEXT,   UI_TEXT, UI_LEFT, UI_RIGHT,
                                        UI_ERASE, UI_DELETE, UI_HOME, UI_END,  UI_CLICK};
    static const char *const texts[] = {"a", "ł", "日本", "🏁", "\xff"};
    Form form;
    open_form(&form, state);
    Random random = random_stream(1, "editing");
    for (int i = 0; i < 2000; i++) {
        UiEventType type = types[random_below(&random, COUNT_OF(types))];
        send(&form, type, texts[random_below(&random, COUNT_OF(texts))]);
        char clean[sizeof form.text];
        text_copy(clean, sizeof clean, form.text);
        assert_string_equal(clean, form.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_edits_whole_characters_and_keeps_digits_to_itself),
        cmocka_unit_test(any_editing_leaves_valid_text),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
