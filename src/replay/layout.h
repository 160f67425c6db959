// What a replay keeps of each kind of thing, channel by channel. A file names its layouts and channels, so a
// row may be added, moved or dropped here and every old file still opens. Never rename one.
#pragma once

#include "sim/mode.h"

// What a channel does between two keys.
typedef enum {
    COURSE_HELD,   // keeps the earlier value
    COURSE_CUT,    // held, and where it changes, so is every other channel: the thing has jumped
    COURSE_LINEAR, // goes straight to the later value
    COURSE_STEADY, // linear, and likely to go on at the same rate
    COURSE_CURVED, // follows a cubic; the channel before it is its rate, per second
    COURSE_COUNT
} Course;

typedef enum { STORED_INT, STORED_FLOAT, STORED_BOOL } Stored;

typedef struct {
    const char *name;
    size_t offset;
    Stored stored;
    Course course;
    int step_power;           // a key holds a whole number of steps of 2 to this power
    double low, high;         // what is played back is kept within these
    double tolerance;         // playback that would stray further gets an extra key; 0 for any distance
    const char *const *names; // of an enumeration's values, from 0 to `high`
} Channel;

// A seat as the mode sees it.
typedef struct {
    HudValues hud;
    int place; // among the standings, from 0
    Standing standing;
} SeatStatus;

// Channels lie in an Entity, a SeatStatus, a Marker or an Event.
typedef enum { ROLE_ENTITY, ROLE_SEAT, ROLE_MARKER, ROLE_EVENT } Role;

typedef struct {
    const char *name;
    Role role;
    int type; // an EntityType or an EventType
    const Channel *channels;
    int channel_count;
    int span_ticks;     // the most between two keys while anything changes
    int stride_ticks;   // an entity is looked at only this often; 0 for every tick
    float reach_m;      // and only within this of a seat; 0 for anywhere
    bool may_lack_seat; // an event that need not be any seat's
    bool needs_other;   // an event whose `other` is always a seat
} Layout;

enum { LAYOUT_CAR, LAYOUT_SEAT, LAYOUT_MARKER, LAYOUT_POD, MAX_LAYOUTS = 48, MAX_CHANNELS = 64 };
// A span may be this many strides.
enum { MAX_SPAN_TICKS = 20 };
extern const Layout layouts[];
extern const int layout_count;

// An index into `layouts`, or -1 for what is not recorded. A seat with a pod has LAYOUT_POD instead.
int layout_find(Role role, int type);

// `data` is the struct that the layout's role names. Values are in steps.
int32_t channel_get(const Channel *channel, const void *data);
void channel_set(const Channel *channel, void *data, double steps);
