#include "app/screens/rule_rows.h"

enum { TICKS_A_MINUTE = 60 * TICK_HZ, LENGTH_COUNT = 4 };

typedef struct {
    const char *label;
    int minutes[LENGTH_COUNT];
    const char *names[LENGTH_COUNT];
} Lengths;

static const Lengths shifts = {"Shift", {0, 3, 5, 10}, {"arcade", "3 minutes", "5 minutes", "10 minutes"}};
static const Lengths games = {
    "Length", {3, 5, 10, 15}, {"3 minutes", "5 minutes", "10 minutes", "15 minutes"}};

// The words round a twist's number, where its label would not read well.
static const struct {
    const char *before, *after;
} wordings[TWIST_COUNT] = {
    [TWIST_FREQUENCIES] = {"", " frequencies"}, [TWIST_SCORE_LIMIT] = {"first to ", ""}};

static bool offers(const Mode *mode, Twist twist) {
    return mode->twists >> twist & 1;
}

void rule_rows_length(Ui *ui, Rect row, const Mode *mode, int *limit_ticks) {
    const Lengths *lengths = mode->needs_court ? &games : &shifts;
    int ticks = *limit_ticks == 0 && mode->needs_court ? mode->usual_seconds * TICK_HZ : *limit_ticks;
    int choice = LENGTH_COUNT - 1;
    while (choice > 0 && lengths->minutes[choice] * TICKS_A_MINUTE > ticks) {
        choice--;
    }
    if (widget_choice(ui, row, lengths->label, &choice, lengths->names, LENGTH_COUNT)) {
        *limit_ticks = lengths->minutes[choice] * TICKS_A_MINUTE;
    }
}

void rule_rows_twists(Ui *ui, Rect *row, float gap, const Mode *mode, Twists *twists) {
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        const TwistPlan *plan = &twist_plans[twist];
        if (offers(mode, twist)) {
            widget_choice(ui, rect_next_row(row, gap), plan->label, &twists->choices[twist], plan->choices,
                          plan->choice_count);
        }
    }
}

int rule_rows_twist_count(const Mode *mode) {
    int count = 0;
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        count += offers(mode, twist);
    }
    return count;
}

Phrase rule_rows_summary(const Mode *mode, const Twists *twists) {
    Phrase line = {0};
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        int value = twist_value(twists, twist);
        if (offers(mode, twist) && value != 0) {
            Phrase part = wordings[twist].before
                              ? phrase("%s%d%s", wordings[twist].before, value, wordings[twist].after)
                              : phrase("%s", twist_plans[twist].name);
            line = phrase("%s%s%s", line.text, line.text[0] ? ", " : "", part.text);
        }
    }
    return line;
}
