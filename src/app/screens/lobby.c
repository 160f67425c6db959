// Between the rounds of a network game: who is here, what is next, and what they have to say.
#include "app/screens/chat.h"
#include "app/screens/cup_party.h"
#include "app/screens/parts.h"
#include "app/screens/roster.h"
#include "app/screens/rules.h"
#include "app/screens/sofa.h"
#include "app/screens/wording.h"
#include "core/text.h"
#include "ui/text_field.h"

#include <string.h>

#define ROW_HEIGHT 42.0f
// With a row for the body too, so that the rules keep their room.
#define CROWDED_ROW_HEIGHT 33.0f
#define ROW_GAP 6.0f
#define GROUP_GAP 12.0f
#define SIDE_GAP 24.0f
#define LOG_PADDING 14.0f

static void draw_title(App *app, Rect area) {
    LabelStyle title = style_display(40, COLOUR_TEXT, ALIGN_LEFT);
    title.max_width = COLUMN_WIDTH;
    const Lobby *lobby = &app->party.view.lobby;
    label_draw(app->display.painter, v2(area.x + 2, area.y + 6), style_caption(COLOUR_ACCENT, ALIGN_LEFT),
               phrase("LOBBY  ·  ROUND %d", lobby->rounds_played + 1).text);
    label_draw(app->display.painter, v2(area.x, area.y + 42), title, lobby->name);
}

static void draw_addresses(App *app, Rect row) {
    Painter *painter = app->display.painter;
    const Party *party = &app->party;
    const char *caption =
        party->password[0] ? "OTHERS JOIN, WITH THE PASSWORD, AT" : "OTHERS JOIN FROM THEIR LIST, OR AT";
    label_draw(painter, v2(rect_right(row), row.y + 6), style_caption(COLOUR_MUTED, ALIGN_RIGHT),
               party->host ? caption : "JOINED AT");
    LabelStyle style = {
        .font = FONT_BOLD, .size = 17, .colour = COLOUR_TEXT, .align = ALIGN_RIGHT, .max_width = row.width};
    vec2s at = v2(rect_right(row), row.y + 30);
    if (!party->host) {
        label_draw(painter, at, style, party->address);
    } else if (party->own_address_count == 0) {
        label_draw(painter, at, style,
                   phrase("UDP port %d (this machine has no IPv4 network)", DEFAULT_PORT).text);
    }
    for (int i = 0; i < party->own_address_count; i++) {
        char address[ADDRESS_TEXT_SIZE];
        address_text(&party->own_addresses[i], address);
        if (at.x - label_width(painter, style, address) >= row.x) {
            at.x -= label_draw(painter, at, style, address) + SIDE_GAP;
        }
    }
}

static void own_choices(App *app, Rect *row) {
    Profile *profile = &app->party.profile;
    int *chosen = app->preferences.values;
    Paints paints = game_paints();
    Profile before = *profile;
    if (text_field(&app->ui, rect_next_row(row, ROW_GAP),
                   (TextField){"Name", "Player", profile->name, NAME_SIZE, BUTTON_PLAIN})) {
        ui_focus(&app->ui, app->ui.item_count);
    }
    if (strcmp(before.name, profile->name) != 0) {
        text_copy(app->preferences.texts.name, NAME_SIZE, profile->name);
    }
    parts_car_rows(app, row, ROW_GAP, party_mode(&app->party));
    profile->car_model = chosen[PREFER_CAR];
    profile->body = chosen[PREFER_BODY];
    int paint = 0;
    while (paints.colours[paint] != profile->paint) {
        paint++;
    }
    if (widget_swatches(&app->ui, rect_next_row(row, GROUP_GAP), "Paint", &paint, paints.colours,
                        paints.count)) {
        chosen[PREFER_PAINT] = paint;
        profile->paint = paints.colours[paint];
    }
}

static void sofa_button(App *app, Rect rect) {
    if (widget_link(&app->ui, rect, "Players on this screen", phrase("%d", sofa_count(app)).text)) {
        sofa_open(app, &lobby_screen, &lobby_screen);
    }
}

static Phrase status(const Party *party) {
    const Lobby *lobby = &party->view.lobby;
    int present = lobby_present(lobby), unready = 0;
    for (const Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
        unready += player->presence == PLAYER_PRESENT && !player->host && !player->profile.ready;
    }
    if (lobby->phase != PHASE_LOBBY) {
        return phrase("A round is just ending. You join the next.");
    }
    if (cup_is_on(&lobby->cup)) {
        return phrase("Event %d of the cup starts in a moment.", lobby->cup.events_run + 1);
    }
    if (party->host && present == 1) {
        return phrase("Nobody else is here yet.");
    }
    if (party->host) {
        return unready == 0 ? phrase("Everybody is ready.")
                            : phrase("%d of %d are ready.", present - unready, present);
    }
    if (party_find_host(party)) {
        return phrase("The host starts the %s.", wording_of(party_mode(party))->round);
    }
    if (lobby->start_with > 0 && lobby->players[party->view.self].seat < 0) {
        return phrase("Starts when %d players have joined: %d so far.", lobby->start_with, present);
    }
    return phrase("Starts when everybody is ready: %d of %d.", present - unready, present);
}

// Going back takes two presses, because the host would take the game away with them.
static void leave_button(App *app, Rect rect) {
    Ui *ui = &app->ui;
    bool pressed = widget_button(ui, rect, app->party.host ? "Close game" : "Leave", BUTTON_PLAIN);
    bool back = ui_take(ui, UI_BACK);
    if (pressed || (back && ui_last_has_focus(ui))) {
        app_go(app, &menu_screen);
    } else if (back) {
        ui_focus(ui, ui->item_count - 1);
    }
}

static void buttons(App *app, Rect row) {
    Ui *ui = &app->ui;
    Party *party = &app->party;
    bool cup_on = cup_is_on(&party->view.lobby.cup);
    const char *round = wording_of(party_mode(party))->round;
    if (party->host &&
        widget_button(ui, rect_next_row(&row, GROUP_GAP),
                      cup_on ? "Cup standings" : phrase("Change %s or password", round).text, BUTTON_PLAIN)) {
        app->next_panel = cup_on ? cup_party_panel : rules_panel;
    }
    if (party->host && app->pressed & CONTROL_ROLL) {
        party_roll(party);
    }
    row.height = WIDGET_HEIGHT + 8;
    Rect primary = rect_next_row(&row, ROW_GAP);
    if (party->host) {
        if (widget_button(ui, primary,
                          phrase("Start %s", party->rules.cup == CUP_NONE || cup_on ? round : "cup").text,
                          BUTTON_PRIMARY)) {
            party_ask(party, MESSAGE_START, 0);
        }
    } else if (cup_on) {
        if (widget_button(ui, primary, "Cup standings", BUTTON_PRIMARY)) {
            app->next_panel = cup_party_panel;
        }
    } else {
        party->profile.ready ^=
            widget_button(ui, primary, party->profile.ready ? "Cancel ready" : "I'm ready", BUTTON_PRIMARY);
    }
    row.height = ROW_HEIGHT;
    leave_button(app, app->race.started ? rect_half(row, 0, ROW_GAP) : row);
    if (app->race.started && widget_button(ui, rect_half(row, 1, ROW_GAP), "Last results", BUTTON_PLAIN)) {
        app->next_panel = last_round_panel;
    }
}

static void company(App *app, Rect side) {
    Ui *ui = &app->ui;
    Rect table = {side.x, side.y, side.width, roster_height(&app->party.view.lobby)};
    Rect entry = {side.x, rect_bottom(side) - ROW_HEIGHT, side.width, ROW_HEIGHT};
    Rect log = {side.x, rect_bottom(table) + ROW_GAP, side.width, entry.y - rect_bottom(table) - 2 * ROW_GAP};
    style_glass(ui->painter, log);
    chat_draw_log(
        app, (Rect){log.x + 20, log.y + LOG_PADDING / 2, log.width - 40, log.height - 1.5f * LOG_PADDING});
    if (app->pressed & CONTROL_CHAT) {
        ui_focus(ui, ui->item_count);
    }
    chat_entry(app, entry);
    roster(app, table); // last, so that players who come and go do not move the focus
}

static void footer(App *app) {
    Hint hints[4] = {{CONTROL_UP | CONTROL_DOWN, "Move"}, {CONTROL_ACCEPT, "Select"}};
    int count = 2;
    bool typing = ui_is_typing(&app->ui);
    Phrase roll = phrase("Roll %s", wording_of(party_mode(&app->party))->a_place);
    if (app->party.host && !typing && rules_follow_seed(&app->party.rules)) {
        hints[count++] = (Hint){CONTROL_ROLL, roll.text};
    }
    if (!input_uses_pad(app->input) && !typing) {
        hints[count++] = (Hint){CONTROL_CHAT, "Chat"};
    }
    parts_footer(app, hints, count);
    Rect area = parts_area(app);
    label_draw(app->display.painter, v2(rect_right(area), rect_bottom(area)),
               style_body(17, COLOUR_ACCENT, ALIGN_RIGHT), status(&app->party).text);
}

static void interface(App *app) {
    Rect area = parts_area(app);
    float top = area.y + 76, bottom = rect_bottom(area) - 30;
    parts_veil(app);
    ui_slide_in(&app->ui, 0);
    draw_title(app, area);
    Rect row = {area.x, top, COLUMN_WIDTH,
                parts_offers_bodies(app, party_mode(&app->party)) ? CROWDED_ROW_HEIGHT : ROW_HEIGHT};
    own_choices(app, &row);
    row.y -= GROUP_GAP - ROW_GAP;
    sofa_button(app, rect_next_row(&row, GROUP_GAP));
    float buttons_height =
        WIDGET_HEIGHT + 8 + ROW_GAP + ROW_HEIGHT + (app->party.host ? ROW_HEIGHT + GROUP_GAP : 0);
    float card_gap = app->party.host ? ROW_GAP : GROUP_GAP;
    rules_draw_card(app, (Rect){row.x, row.y, row.width, bottom - buttons_height - card_gap - row.y});
    row.y = bottom - buttons_height;
    row.height = ROW_HEIGHT;
    buttons(app, row);
    footer(app);

    ui_slide_in(&app->ui, 0.08f);
    float left = area.x + COLUMN_WIDTH + SIDE_GAP;
    draw_addresses(app, (Rect){left, area.y, rect_right(area) - left, 0});
    company(app, (Rect){left, top, rect_right(area) - left, bottom - top});
}

static void enter(App *app) {
    if (app->party.view.lobby.cup.events_run > 0) {
        app->next_panel = cup_party_panel;
    }
}

const Screen lobby_screen = {.subtitle = "Lobby",
                             .enter = enter,
                             .advance = cup_party_advance,
                             .draw_scene = cup_party_draw_scene,
                             .interface = interface};
