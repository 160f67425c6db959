// How a cup looks, whether it is this window's or a server's.
#pragma once

#include "app/cup_tour.h"

// How long a table takes to count up its points and change its order.
#define CUP_TABLE_SETTLES_S 2.4f

// Bit n is the row whose index is n: the people in front of this window.
typedef uint32_t OwnRows;

typedef struct {
    const Programme *programme;
    Skill skill;
    CupTable table;
    OwnRows own;
} CupScene;

// In a list of cups, where there is no seed yet.
const char *cup_listed_title(App *app, int cup);
// "Rally", or "Race, 3 laps".
Phrase cup_event_kind(const CupEvent *event);
// Its map over its name and its rules. A `badge`, which may be empty, goes in the corner.
void cup_draw_event(Painter *painter, Rect card, const Programme *programme, int event, const char *badge,
                    bool lit);
// All four, in `columns`. The one that is `next` stands out; -1 for none.
void cup_draw_events(App *app, Rect room, const Programme *programme, int columns, int next);
// A trophy, or the shadow of one, for each skill. With room under them, the skills are named.
void cup_draw_shelf(App *app, Rect shelf, int cup, bool named);

// The heading, the table, and in `side` the next event or, after the last, the trophy that is won.
void cup_draw_standings(App *app, const CupScene *scene, Rect side);

// The winner's car, which turns by `app->turntable_rad`, and all that is drawn over it.
void cup_open_ceremony(App *app);
void cup_draw_winning_car(App *app, const CupTable *table);
void cup_draw_ceremony(App *app, const CupScene *scene);
// The room that it leaves for a button.
Rect cup_ceremony_button(Rect area);
