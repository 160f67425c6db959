#include "app/screens/chat.h"

#include "os/clock.h"
#include "ui/text_field.h"

#define TEXT_SIZE 15.0f
#define NAME_WIDTH 130.0f
#define NAME_GAP 9.0f
#define LINE_GAP 7.0f
#define GLASS_PADDING 9.0f
#define RECENT_S 8.0f
#define FADE_S 0.5f

// A line with the name hanging at its left.
typedef struct {
    const ChatLine *line;
    LabelStyle name, text;
    float indent, width, height;
} SetLine;

static SetLine set_line(Painter *painter, const ChatLine *line, float width) {
    SetLine set = {
        .line = line,
        .name = {.font = FONT_BOLD, .size = TEXT_SIZE, .colour = COLOUR_ACCENT, .max_width = NAME_WIDTH},
        .text = style_body(TEXT_SIZE, line->name[0] ? COLOUR_TEXT : COLOUR_MUTED, ALIGN_LEFT),
    };
    set.indent = line->name[0] ? label_width(painter, set.name, line->name) + NAME_GAP : 0;
    set.text.max_width = width - set.indent;
    set.width = set.indent + label_width(painter, set.text, line->text);
    set.height = label_paragraph_height(painter, set.text, line->text);
    return set;
}

static void draw_line(Painter *painter, vec2s corner, const SetLine *set) {
    float y = corner.y + TEXT_SIZE / 2;
    label_draw(painter, v2(corner.x, y), set->name, set->line->name);
    label_paragraph(painter, v2(corner.x + set->indent, y), set->text, set->line->text);
}

static int oldest_kept(const ClientView *view) {
    return max_int(view->chat_count - CHAT_LOG_SIZE, 0);
}

void chat_draw_log(App *app, Rect room) {
    const ClientView *view = &app->party.view;
    float y = rect_bottom(room);
    for (int i = view->chat_count - 1; i >= oldest_kept(view); i--) {
        SetLine set = set_line(app->display.painter, &view->chat[i % CHAT_LOG_SIZE], room.width);
        if (y - set.height < room.y) {
            return;
        }
        draw_line(app->display.painter, v2(room.x, y - set.height), &set);
        y -= set.height + LINE_GAP;
    }
}

void chat_draw_recent(App *app, Rect room) {
    Painter *painter = app->display.painter;
    const ClientView *view = &app->party.view;
    float y = rect_bottom(room);
    for (int i = view->chat_count - 1; i >= oldest_kept(view); i--) {
        float age_s = app->panel == chat_panel
                          ? 0
                          : (float)(clock_now_s() - app->party.chat_heard_s[i % CHAT_LOG_SIZE]);
        SetLine set = set_line(painter, &view->chat[i % CHAT_LOG_SIZE], room.width - 2 * GLASS_PADDING);
        y -= set.height + 2 * GLASS_PADDING;
        if (age_s > RECENT_S || y < room.y) {
            break;
        }
        painter->layer = (Layer){.opacity = ramp(RECENT_S, RECENT_S - FADE_S, age_s)};
        painter_panel(painter,
                      (Rect){room.x, y, set.width + 2 * GLASS_PADDING, set.height + 2 * GLASS_PADDING}, 8,
                      COLOUR_GLASS);
        draw_line(painter, v2(room.x + GLASS_PADDING, y + GLASS_PADDING), &set);
        y -= 3;
    }
    painter->layer = LAYER_PLAIN;
}

bool chat_entry(App *app, Rect rect) {
    char *draft = app->lan.chat;
    if (!text_field(&app->ui, rect,
                    (TextField){"", "Say something", draft, sizeof app->lan.chat, BUTTON_PLAIN})) {
        return false;
    }
    party_say(&app->party, draft);
    draft[0] = '\0';
    return true;
}
