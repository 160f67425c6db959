#include "replay/reel_code.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

// What a file may hold, which is more than this build writes.
enum { FILE_LAYOUTS = 256, FILE_CHANNELS = 128, FILE_VALUE_NAMES = 64, FILE_INDICES = 4096, MOST_POWER = 24 };

// A channel as a file describes it.
typedef struct {
    Course course;
    int step_power;
    int target; // among this build's channels, or -1
    int name_count;
    int renumbered[FILE_VALUE_NAMES];
    NumberOdds odds;
} Column;

typedef struct {
    Coder *coder;
    NumberOdds counts, courses, powers, gaps, presence;
    const Layout *layout; // this build's; null if it has none of that name
    int column_count;
    Column columns[FILE_CHANNELS];
    int32_t last[KEY_VALUES + FILE_CHANNELS], earlier[KEY_VALUES + FILE_CHANNELS];
    int words; // of all the keys so far
} Sheet;

typedef struct {
    char text[NAME_SIZE];
} Name;

// `text` is null when reading.
static Name code_name(Coder *coder, const char *text) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s", text ? text : "");
    coder_text(coder, name.text, sizeof name.text);
    return name;
}

static int find_channel(const Layout *layout, const char *name) {
    for (int i = 0; layout && i < layout->channel_count; i++) {
        if (strcmp(layout->channels[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static int name_count_of(const Channel *channel) {
    return channel->names ? (int)channel->high + 1 : 0;
}

static void code_column(Sheet *sheet, int index) {
    static const Channel unknown = {0};
    Coder *coder = sheet->coder;
    const Channel *own = coder->reading ? &unknown : &sheet->layout->channels[index];
    Column *column = &sheet->columns[index];
    *column = (Column){.target = find_channel(sheet->layout, code_name(coder, own->name).text)};
    column->course = coder_within(coder, &sheet->courses, (int)own->course, 0, COURSE_COUNT - 1);
    column->step_power = coder_within(coder, &sheet->powers, own->step_power, -MOST_POWER, MOST_POWER);
    column->name_count = coder_within(coder, &sheet->counts, name_count_of(own), 0, FILE_VALUE_NAMES);
    coder->failed |= index == 0 && column->course == COURSE_CURVED;

    const Channel *target = column->target < 0 ? &unknown : &sheet->layout->channels[column->target];
    for (int i = 0; i < column->name_count; i++) {
        Name name = code_name(coder, own->names ? own->names[i] : NULL);
        column->renumbered[i] = max_int(text_find(name.text, target->names, name_count_of(target)), 0);
    }
}

static void code_columns(Sheet *sheet, int count) {
    sheet->column_count = coder_within(sheet->coder, &sheet->counts, count, 0, FILE_CHANNELS);
    for (int i = 0; i < sheet->column_count && !sheet->coder->failed; i++) {
        code_column(sheet, i);
    }
}

static int32_t nearest_int32(double value) {
    return (int32_t)lrint(fmin(fmax(value, INT32_MIN), INT32_MAX));
}

// From the last two keys, and the words of this one that come before it. Only exact arithmetic is used, so
// every machine guesses alike.
static int32_t guess(const Sheet *sheet, int index, const int32_t *key) {
    const Column *column = &sheet->columns[index];
    const int32_t *last = sheet->last, *earlier = sheet->earlier;
    int word = KEY_VALUES + index;
    double ticks = key[KEY_TICK] - last[KEY_TICK], earlier_ticks = last[KEY_TICK] - earlier[KEY_TICK];
    if (column->course == COURSE_CURVED) {
        double rate =
            ldexp(((double)last[word - 1] + key[word - 1]) / 2, column[-1].step_power - column->step_power);
        return nearest_int32(last[word] + rate * ticks / TICK_HZ);
    }
    if (column->course == COURSE_STEADY && earlier[KEY_PRESENT] && earlier_ticks > 0) {
        return nearest_int32(last[word] + ((double)last[word] - earlier[word]) * ticks / earlier_ticks);
    }
    return last[word];
}

static void code_key(Sheet *sheet, int32_t *key) {
    Coder *coder = sheet->coder;
    int32_t last_tick = sheet->last[KEY_TICK];
    key[KEY_TICK] = last_tick + coder_within(coder, &sheet->gaps, key[KEY_TICK] - last_tick, 0,
                                             REELS_LAST_TICK - last_tick);
    key[KEY_PRESENT] = coder_within(coder, &sheet->presence, key[KEY_PRESENT], 0, 1);
    for (int i = 0; i < sheet->column_count; i++) {
        uint32_t guessed = guess(sheet, i, key);
        int32_t miss = (int32_t)((uint32_t)key[KEY_VALUES + i] - guessed);
        key[KEY_VALUES + i] = (int32_t)(guessed + coder_number(coder, &sheet->columns[i].odds, miss));
    }
    size_t size = (KEY_VALUES + sheet->column_count) * sizeof *key;
    memcpy(sheet->earlier, sheet->last, size);
    memcpy(sheet->last, key, size);
}

// Returns how many keys the reel has.
static int code_reel_start(Sheet *sheet, int count, int32_t first_tick) {
    memset(sheet->last, 0, sizeof sheet->last);
    memset(sheet->earlier, 0, sizeof sheet->earlier);
    sheet->last[KEY_TICK] =
        coder_within(sheet->coder, &sheet->counts, first_tick, -REELS_LAST_TICK, REELS_LAST_TICK);
    int words = KEY_VALUES + max_int(sheet->column_count, sheet->layout ? sheet->layout->channel_count : 0);
    count = coder_within(sheet->coder, &sheet->counts, count, 0, (REELS_MAX_WORDS - sheet->words) / words);
    sheet->words += count * words;
    return count;
}

static void write_reel(Sheet *sheet, const Reel *reel) {
    code_reel_start(sheet, reel->count, reel_key(reel, 0)[KEY_TICK]);
    for (int i = 0; i < reel->count; i++) {
        int32_t key[MAX_KEY_WORDS];
        memcpy(key, reel_key(reel, i), key_words(reel->layout) * sizeof *key);
        code_key(sheet, key);
    }
}

static int count_used(const Reel reels[MAX_ENTITIES]) {
    int used = 0;
    for (int i = 0; i < MAX_ENTITIES; i++) {
        used += reels[i].count > 0;
    }
    return used;
}

// Each layout is announced by how many reels it has, and a zero ends the list.
void reels_write(Coder *coder, const Reels *reels) {
    Sheet *sheet = ARENA_NEW(&coder->arena, Sheet);
    sheet->coder = coder;
    for (int kind = 0; kind < layout_count; kind++) {
        int used = count_used(reels->of[kind]);
        if (used == 0) {
            continue;
        }
        sheet->layout = reels->of[kind][0].layout;
        coder_number(coder, &sheet->counts, used);
        code_name(coder, sheet->layout->name);
        code_columns(sheet, sheet->layout->channel_count);
        for (int index = 0; index < MAX_ENTITIES; index++) {
            if (reels->of[kind][index].count > 0) {
                coder_number(coder, &sheet->counts, index);
                write_reel(sheet, &reels->of[kind][index]);
            }
        }
    }
    coder_number(coder, &sheet->counts, 0);
}

static void add_translated(const Sheet *sheet, const int32_t *stored, Reel *reel) {
    int32_t key[MAX_KEY_WORDS] = {stored[KEY_TICK], stored[KEY_PRESENT]};
    for (int i = 0; i < sheet->column_count; i++) {
        const Column *column = &sheet->columns[i];
        int32_t value = stored[KEY_VALUES + i];
        if (column->target >= 0) {
            int power = column->step_power - reel->layout->channels[column->target].step_power;
            value = value >= 0 && value < column->name_count ? column->renumbered[value] : value;
            key[KEY_VALUES + column->target] = power ? nearest_int32(ldexp(value, power)) : value;
        }
    }
    reel_add(reel, key);
}

// `reel` is null for one that is skipped.
static void read_reel(Sheet *sheet, Reel *reel) {
    sheet->coder->failed |= reel && reel->count > 0;
    int count = code_reel_start(sheet, 0, 0);
    int32_t key[KEY_VALUES + FILE_CHANNELS] = {0};
    for (int i = 0; i < count && !sheet->coder->failed; i++) {
        code_key(sheet, key);
        if (reel) {
            add_translated(sheet, key, reel);
        }
    }
}

static const Layout *find_layout(const char *name) {
    for (int i = 0; i < layout_count; i++) {
        if (strcmp(layouts[i].name, name) == 0) {
            return &layouts[i];
        }
    }
    return NULL;
}

void reels_read(Coder *coder, Reels *reels) {
    Sheet *sheet = ARENA_NEW(&coder->arena, Sheet);
    sheet->coder = coder;
    for (int done = 0; done <= FILE_LAYOUTS; done++) {
        int used = coder_within(coder, &sheet->counts, 0, 0, FILE_INDICES);
        if (used == 0) {
            return;
        }
        sheet->layout = find_layout(code_name(coder, NULL).text);
        code_columns(sheet, 0);
        for (int i = 0; i < used && !coder->failed; i++) {
            int index = coder_within(coder, &sheet->counts, 0, 0, FILE_INDICES - 1);
            read_reel(sheet, sheet->layout && index < MAX_ENTITIES
                                 ? &reels->of[sheet->layout - layouts][index]
                                 : NULL);
        }
    }
    coder->failed = true;
}
