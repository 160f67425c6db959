// The menu of a network round, which goes on behind it.
#include "app/screens/parts.h"
#include "app/screens/wording.h"

void round_menu_panel(App *app) {
    Ui *ui = &app->ui;
    Party *party = &app->party;
    Rect area = parts_area(app);
    parts_shade(app);
    ui_slide_in(ui, 0);
    parts_heading(app, phrase("The %s is not paused", wording_of(party_mode(party))->round).text, "Menu");

    Rect row = {area.x, area.y + 132, COLUMN_WIDTH, WIDGET_HEIGHT};
    if (app->pressed & CONTROL_PAUSE || ui_take(ui, UI_BACK)) {
        app->next_panel = NULL;
        return;
    }
    if (widget_button(ui, rect_next_row(&row, 3 * WIDGET_GAP), "Resume", BUTTON_PRIMARY)) {
        app->next_panel = NULL;
    }
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Chat", BUTTON_PLAIN)) {
        app->next_panel = chat_panel;
    }
    parts_preference(app, rect_next_row(&row, WIDGET_GAP), "Graphics", PREFER_PRESET);
    parts_settings_buttons(app, rect_next_row(&row, 3 * WIDGET_GAP));
    if (party->host && widget_button(ui, rect_next_row(&row, WIDGET_GAP), "End the round", BUTTON_PLAIN)) {
        party_ask(party, MESSAGE_END_ROUND, 0);
        app->next_panel = NULL;
    }
    if (widget_button(ui, row, party->host ? "Close the game for everybody" : "Leave the game",
                      BUTTON_PLAIN)) {
        app_go(app, &menu_screen);
    }
    const Hint hints[] = {
        {CONTROL_UP | CONTROL_DOWN, "Move"}, {CONTROL_ACCEPT, "Select"}, {CONTROL_BACK, "Resume"}};
    parts_footer(app, hints, COUNT_OF(hints));
}
