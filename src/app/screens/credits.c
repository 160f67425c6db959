#include "app/screens/credits.h"

#include "app/screens/parts.h"
#include "core/embedded.h"
#include "ui/caret.h"

#include <string.h>

#define FOLDER "licences/"
#define TOP 100.0f
#define FOOTER_ROOM 36.0f
#define WORKS_WIDTH 320.0f
#define TEXT_WIDTH 824.0f
#define WORK_HEIGHT 36.0f
#define LINE_HEIGHT 22.0f
enum { MOST_WORKS = 32, LINE_BYTES = 88, PAGE_LINES = 20 };

static int list_works(const EmbeddedFile *works[MOST_WORKS]) {
    int count = 0;
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        if (strncmp(file->name, FOLDER, strlen(FOLDER)) == 0) {
            assert(count < MOST_WORKS);
            works[count++] = file;
        }
    }
    return count;
}

// A long line is broken after a space, or else between two characters.
static int line_length(const char *line) {
    int length = (int)strcspn(line, "\n");
    if (length <= LINE_BYTES) {
        return length;
    }
    for (length = LINE_BYTES; length > 0; length--) {
        if (line[length - 1] == ' ') {
            return length;
        }
    }
    return max_int(caret_before(line, LINE_BYTES), 1);
}

static const char *next_line(const char *line) {
    line += line_length(line);
    return line + (*line == '\n');
}

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text = next_line(text)) {
        count++;
    }
    return count;
}

static void draw_work(const void *works, Painter *painter, Rect row, int index) {
    LabelStyle style = style_body(17, COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = row.width - 24;
    label_draw(painter, v2(row.x + 12, rect_centre(row).y), style,
               ((const EmbeddedFile *const *)works)[index]->name + strlen(FOLDER));
}

static void draw_line(const void *text, Painter *painter, Rect row, int index) {
    const char *line = text;
    for (int i = 0; i < index; i++) {
        line = next_line(line);
    }
    Phrase shown = phrase("%.*s", line_length(line), line);
    for (char *blank = shown.text; (blank = strpbrk(blank, "\t\f\r"));) {
        *blank = ' ';
    }
    LabelStyle style = style_body(14, COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = row.width - 12;
    label_draw(painter, v2(row.x + 12, rect_centre(row).y), style, shown.text);
}

bool credits_run(App *app, Credits *credits) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    parts_veil(app);
    ui_slide_in(ui, 0);
    parts_heading(app, "Nightshift " NIGHTSHIFT_VERSION " is free software, and is made with these",
                  "Credits");

    const EmbeddedFile *works[MOST_WORKS];
    int count = list_works(works), before = credits->works.selected;
    Rect column = {area.x, area.y + TOP, WORKS_WIDTH, area.height - TOP - FOOTER_ROOM};
    Rect back = {column.x, rect_bottom(column) - WIDGET_HEIGHT, column.width, WIDGET_HEIGHT};
    Rect page = {rect_right(column) + WIDGET_GAP, column.y, TEXT_WIDTH, column.height};
    column.height -= WIDGET_HEIGHT + WIDGET_GAP;
    bool turns_page = ui->event.type == UI_SCROLL && rect_holds(page, ui->event.at);
    ui_focus(ui, turns_page ? 1 : ui->focus);
    List titles = {count, WORK_HEIGHT, draw_work, works, .rank = BUTTON_PRIMARY};
    if (list_run(ui, column, &credits->works, titles)) {
        ui_focus(ui, 1);
    }
    if (credits->works.selected != before) {
        credits->lines = (ListState){0};
    }
    const char *text = works[credits->works.selected]->data;
    int turned = PAGE_LINES * (ui_take(ui, UI_NEXT_TAB) - ui_take(ui, UI_PREVIOUS_TAB));
    credits->lines.first += turned;
    credits->lines.selected += turned;
    list_run(ui, page, &credits->lines, (List){count_lines(text), LINE_HEIGHT, draw_line, .context = text});

    const Hint hints[] = {{CONTROL_UP | CONTROL_DOWN, "Move"},
                          {CONTROL_TAB_LEFT | CONTROL_TAB_RIGHT, "Turn the page"},
                          {CONTROL_BACK, "Back"}};
    parts_footer(app, hints, COUNT_OF(hints));
    return widget_way_out(ui, back, "Back");
}
