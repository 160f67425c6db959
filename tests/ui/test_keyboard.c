#include "ui/keyboard.h"

#include "core/embedded.h"
#include "support/easel.h"
#include "ui/text_field.h"

#include <stb_truetype.h>
#include <string.h>

enum { PAGES = 5 };

static const char *const names[] = {"Żółć Gęś",   "Řehoř Ďurič", "İpek Çağrı",  "Nguyễn Thị Ánh",
                                    "Ζωή Ψάλτης", "Юлія Щёголь", "[::1]:47800", "a_b@c/d\\~"};

typedef struct {
    Ui ui;
    char text[64];
    bool secret, accepted;
} Form;

static void send(Form *form, UiEvent event) {
    ui_begin(&form->ui, event, 0);
    form->accepted = (form->secret ? password_field : text_field)(
        &form->ui, (Rect){0, 0, 400, 50}, (TextField){"", "", form->text, sizeof form->text, BUTTON_PRIMARY});
    ui_end(&form->ui);
}

static void open_form(Form *form, void **state) {
    *form = (Form){0};
    ui_reset(&form->ui, ((Easel *)*state)->painter);
    send(form, (UiEvent){0});
}

static bool click_key(Form *form, const char *label) {
    Rect key = keyboard_find(&form->ui.keyboard, form->ui.painter, label);
    if (key.width > 0) {
        send(form, (UiEvent){.type = UI_CLICK, .at = rect_centre(key)});
    }
    return key.width > 0;
}

static void hunt_and_click(Form *form, const char *label) {
    for (int tries = 0; !click_key(form, label); tries++) {
        assert_true(tries < 2 * PAGES);
        click_key(form, "Shift");
        if (tries % 2) {
            Rect shift = keyboard_find(&form->ui.keyboard, form->ui.painter, "Shift");
            send(form, (UiEvent){.type = UI_CLICK, .at = v2(rect_right(shift) + 9, shift.y + 9)});
        }
    }
}

TEST(a_mouse_types_any_name_or_address) {
    for (int i = 0; i < COUNT_OF(names); i++) {
        Form form;
        open_form(&form, state);
        send(&form, (UiEvent){.type = UI_CLICK, .at = v2(380, 25)});
        for (const char *letter = names[i]; *letter;) {
            int size = *letter & 0x80 ? 2 + ((*letter & 0xe0) == 0xe0) : 1;
            hunt_and_click(&form, *letter == ' ' ? "Space" : phrase("%.*s", size, letter).text);
            letter += size;
        }
        assert_true(click_key(&form, "Done") && form.accepted && !form.ui.keyboard.open);
        assert_string_equal(form.text, names[i]);
    }
}

TEST(a_pad_types_erases_and_accepts) {
    Form form;
    open_form(&form, state);
    const UiEventType presses[] = {UI_ACCEPT, UI_PREVIOUS_TAB, UI_ACCEPT, UI_RIGHT, UI_ACCEPT,
                                   UI_ACCEPT, UI_ERASE,        UI_BACK,   UI_ACCEPT};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        send(&form, (UiEvent){.type = presses[i], .from_pad = true});
        assert_false(form.accepted);
    }
    send(&form, (UiEvent){.type = UI_ACCEPT, .from_pad = true});
    assert_true(form.accepted);
    assert_string_equal(form.text, "Qw");
}

TEST(a_letter_and_its_accents_are_one_character_and_one_dot) {
    Form form;
    open_form(&form, state);
    form.secret = true;
    send(&form, (UiEvent){.type = UI_TEXT, .text = "жe\u0302\u0303"});
    assert_string_equal(form.ui.keyboard.line, "••");
    send(&form, (UiEvent){.type = UI_ERASE});
    assert_string_equal(form.text, "ж");
}

TEST(every_font_has_these_scripts_and_none_is_half_put_into_capitals) {
    static const uint32_t ranges[][2] = {{0xc0, 0x148},  {0x14a, 0x17f},  {0x1a0, 0x1a1}, {0x1af, 0x1b0},
                                         {0x218, 0x21b}, {0x38e, 0x3a1},  {0x3a3, 0x3ce}, {0x400, 0x45f},
                                         {0x490, 0x491}, {0x1ea0, 0x1ef9}};
    int fonts = 0;
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        stbtt_fontinfo font;
        if (strstr(file->name, "fonts/") && stbtt_InitFont(&font, (const unsigned char *)file->data, 0)) {
            fonts++;
            for (int i = 0; i < COUNT_OF(ranges); i++) {
                for (uint32_t letter = ranges[i][0]; letter <= ranges[i][1]; letter++) {
                    assert_true(stbtt_FindGlyphIndex(&font, (int)letter) > 0);
                }
            }
        }
    }
    assert_int_equal(fonts, FONT_COUNT + 1); // the display font borrows its q
    assert_string_equal(phrase_capitals("Łódź ring").text, "Łódź ring");
    assert_string_equal(phrase_capitals("dry · fog").text, "DRY · FOG");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mouse_types_any_name_or_address),
        cmocka_unit_test(a_pad_types_erases_and_accepts),
        cmocka_unit_test(a_letter_and_its_accents_are_one_character_and_one_dot),
        cmocka_unit_test(every_font_has_these_scripts_and_none_is_half_put_into_capitals),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
