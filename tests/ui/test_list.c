#include "ui/list.h"

#include "support/easel.h"
#include "ui/dialog.h"

enum { SHOWN = 5, ITEM_LIST = 1, ITEM_TOGGLE };

// Tabs, a list of five rows 40 high from y = 108, and a toggle.
typedef struct {
    Ui ui;
    ListState list;
    int count, tab, openings;
    bool on;
} Page;

static void send(Page *page, UiEvent event) {
    static const char *const tabs[] = {"One", "Two", "Three"};
    ui_begin(&page->ui, event, 0);
    widget_tabs(&page->ui, (Rect){0, 0, 300, 50}, &page->tab, tabs, COUNT_OF(tabs));
    page->openings += list_run(&page->ui, (Rect){0, 100, 300, SHOWN * 40 + 16}, &page->list,
                               (List){.count = page->count, .row_height = 40, .rank = BUTTON_PRIMARY});
    widget_toggle(&page->ui, (Rect){0, 400, 300, 50}, "Toggle", &page->on);
    ui_end(&page->ui);
}

static void press(Page *page, UiEventType type, int times) {
    for (int i = 0; i < times; i++) {
        send(page, (UiEvent){.type = type});
    }
}

static Page new_page(void **state, int count) {
    Page page = {.count = count};
    ui_reset(&page.ui, ((Easel *)*state)->painter);
    return page;
}

TEST(keys_scroll_the_selection_into_sight_and_leave_at_the_ends) {
    Page page = new_page(state, 20);
    press(&page, UI_DOWN, 7);
    assert_true(page.list.selected == 7 && page.list.first == 3 && page.ui.focus == ITEM_LIST);
    press(&page, UI_END, 1);
    press(&page, UI_DOWN, 1);
    assert_true(page.list.first == 15 && page.ui.focus == ui_find(&page.ui, "Toggle"));
    press(&page, UI_ACCEPT, 1);
    press(&page, UI_PREVIOUS_TAB, 1);
    assert_true(page.on && page.tab == 2 && page.openings == 0);
    page.count = 2;
    press(&page, UI_UP, 1);
    assert_true(page.list.selected == 1 && page.list.first == 0);
    page.count = 0;
    press(&page, UI_ACCEPT, 1);
    press(&page, UI_RIGHT, 1);
    assert_true(page.openings == 0 && page.ui.focus == ITEM_TOGGLE);
}

TEST(the_wheel_scrolls_a_click_selects_and_another_opens) {
    Page page = new_page(state, 20);
    send(&page, (UiEvent){.type = UI_SCROLL, .notches = -4});
    assert_true(page.list.first == 4 && page.list.selected == 0);
    for (int click = 0; click < 2; click++) {
        send(&page, (UiEvent){.type = UI_CLICK, .at = v2(100, 170)});
        assert_true(page.list.selected == 5 && page.openings == click);
    }
    send(&page, (UiEvent){.type = UI_CLICK, .at = v2(290, 305)}); // the foot of the bar
    assert_int_equal(page.list.first, 15);
    send(&page, (UiEvent){.type = UI_CLICK, .at = v2(150, 25)});
    assert_int_equal(page.tab, 1);
}

static int answer(Ui *ui, UiEventType type) {
    ui_begin(ui, (UiEvent){.type = type}, 0);
    int given = dialog_ask(ui, (Dialog){"Save?", "It has changed.", {"Save", "Discard", "Cancel"}, 1});
    ui_end(ui);
    return given;
}

TEST(a_dialog_opens_on_its_usual_answer_and_going_back_gives_the_last) {
    Ui ui = new_page(state, 0).ui;
    assert_int_equal(answer(&ui, UI_ACCEPT), 1);
    assert_int_equal(answer(&ui, UI_LEFT), DIALOG_UNANSWERED);
    assert_int_equal(answer(&ui, UI_ACCEPT), 0);
    assert_int_equal(answer(&ui, UI_BACK), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_scroll_the_selection_into_sight_and_leave_at_the_ends),
        cmocka_unit_test(the_wheel_scrolls_a_click_selects_and_another_opens),
        cmocka_unit_test(a_dialog_opens_on_its_usual_answer_and_going_back_gives_the_last),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
