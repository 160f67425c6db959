// The championship as this window knows it: the cups on offer, what has been saved, and the one being driven.
#pragma once

#include "app/app.h"
#include "session/cup.h"
#include "store/cups.h"
#include "ui/list.h"

// A cup with its maps.
typedef struct {
    int number;
    uint32_t seed;
    Cup cup;
    int mapped; // how many of its events are, so far
    Minimap maps[CUP_EVENTS];
} Programme;

// A cup for the people in front of this window.
typedef struct {
    CupRun run;
    int people_count;
    CupEntrant people[MAX_LOCAL_PLAYERS];
} LocalCup;

typedef struct Tour {
    Programme programmes[CUP_COUNT];
    SavedCups saved;
    ListState list; // of the picker, with
    uint32_t seed;

    LocalCup local;
    int event;     // that was started last
    bool hurrying; // the others are being run to its end
    Course course;
} Tour;

const Programme *tour_programme(App *app, int cup, uint32_t seed);
// Makes one more of that programme's maps, so call it once a frame.
void tour_survey(App *app, const Programme *programme);

// These four report any fault.
void tour_read_saved(App *app);
// Gives the people and the rivals their places in `event` as the world stands, and saves any change.
void tour_score(App *app, const World *world);
// Forgets the result of the last event.
void tour_take_back(App *app);
// Forgets the cup. One that is over leaves its trophy.
void tour_end(App *app);

// The saved cup for as many people as there are now. Fails if there is none that this version can go on with.
bool tour_find(App *app, int cup, LocalCup *local);
void tour_begin(App *app, int cup, uint32_t seed, Skill skill);
// The people as they have now chosen to be, with the rivals, in the next event. It is made `event`, and its
// track is put in `course`.
Setup tour_set_up(App *app);

CupTable tour_table(const LocalCup *local);
// The rank, from 0, of the best of the people.
int tour_best_rank(const CupTable *table);
Medal tour_trophy(App *app, int cup, Skill skill);
