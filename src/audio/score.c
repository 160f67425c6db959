#include "audio/score.h"

#include "core/maths.h"
#include "core/random.h"

// Pitches are worked out as degrees of the scale, 0 being the tonic and 7 its octave.
enum { SCALE_DEGREES = 7, OCTAVE = 12, SECTION_BARS = 8, PROGRESSION_BARS = 4, MOTIF_STEPS = 2 * BAR_STEPS };
enum {
    PAD_LOWEST = 55,
    BASS_LOWEST = 33,
    ARPEGGIO_LOWEST = 60,
    TUNE_LOWEST_DEGREE = -1,
    TUNE_HIGHEST_DEGREE = 7
};

static const int minor_scale[SCALE_DEGREES] = {0, 2, 3, 5, 7, 8, 10};
static const int keys[] = {62, 64, 66, 69, 71}; // D, E, F sharp, A and B

// The roots of triads. None is on the second degree, whose fifth is diminished.
static const int progressions[][PROGRESSION_BARS] = {
    {0, 5, 2, 6}, {0, 6, 5, 6}, {5, 6, 0, 0}, {0, 2, 6, 5}, {5, 3, 0, 6}, {0, 3, 5, 6}, {5, 2, 6, 0},
    {3, 5, 0, 6}, {0, 4, 5, 6}, {5, 6, 4, 0}, {0, 0, 5, 3}, {3, 0, 5, 6}, {0, 5, 3, 4},
};

// In a pattern, a character is a sixteenth: '.' rests, '-' holds, and anything else starts a note.
// Digits choose the chord's tones upwards from the lowest; 'x' is a strong hit and 'o' a soft one.
static const char *const bass_patterns[] = {"0-0-0-0-0-0-0-0-", "0-3-0-3-0-3-0-3-", "0-000-000-000-00",
                                            "0--0--0-0--0--3-", "0-0-0-030-0-0-20"};
static const char *const arpeggio_patterns[] = {"0123012301230123", "0123432101234321", "0213021302130243",
                                                "0.20.30.20.40.32", "3210321032104321", "0.1.2.4.3.2.1.2."};
static const char *const kick_patterns[] = {"x...x...x...x...", "x.......x.o.....", "x.....o.x......."};
static const char *const hat_patterns[] = {"o.x.o.x.o.x.o.x.", "ooxoooxoooxoooxo", "..x...x...x...xo"};
static const char *const tune_rhythms[] = {
    "x-----x-----x---x-----------....", "x--x--x-x---x-x-x-------....x-x-",
    "....x-x-x---x---x-----x-x-----..", "x---x-x---x-x---x-----------x---",
    "x-------x--x--x-x-------x-----..", "..x-x-x-x-----x-x---x---x-----..",
    "x--x--x-----x-x-x--x--x-------..", "x-----x-x-------..x-x-x-x-----..",
};
static const char cadence_rhythm[] = "x-----x-x---x---x-----------....";

typedef enum { VERSE, CHORUS, STRAIN_COUNT } StrainKind;

enum { BASS = 1, ARPEGGIO = 2, TUNE = 4, HATS = 8, BEAT = 16, BAND = BASS | HATS | BEAT };

static const struct {
    StrainKind strain;
    int players;
    float brightness;
} form[SONG_BARS / SECTION_BARS] = {
    {VERSE, ARPEGGIO, 0.2f},
    {VERSE, BAND | ARPEGGIO, 0.4f},
    {VERSE, BAND | TUNE, 0.5f},
    {CHORUS, BAND | ARPEGGIO | TUNE, 0.85f},
    {CHORUS, ARPEGGIO | HATS, 0.3f},
    {VERSE, BAND | ARPEGGIO | TUNE, 0.55f},
    {CHORUS, BAND | ARPEGGIO | TUNE, 0.9f},
    {CHORUS, BAND | ARPEGGIO | TUNE, 1},
    {VERSE, BASS | ARPEGGIO, 0.45f},
};

// Two bars of tune.
typedef struct {
    const char *rhythm;
    int degrees[MOTIF_STEPS];
} Motif;

// The music of a verse or a chorus.
typedef struct {
    const int *roots;
    const char *bass, *arpeggio, *kick, *hat;
    Motif call, answer, cadence;
} Strain;

typedef struct {
    int key;
    float beats_per_minute;
    Strain strains[STRAIN_COUNT];
} Song;

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

// Moves mostly by step, tends to keep its direction, and turns back at the edges of its range.
static Motif compose_motif(Random *random, const char *rhythm, int degree) {
    static const int intervals[] = {0, 1, 1, 1, 1, 2, 2};
    Motif motif = {.rhythm = rhythm};
    int direction = random_chance(random, 0.5f) ? 1 : -1;
    for (int step = 0; step < MOTIF_STEPS; step++) {
        if (rhythm[step] == 'x') {
            motif.degrees[step] = degree;
            int interval = PICK(random, intervals);
            int next = degree + direction * interval;
            if (random_chance(random, 0.3f) || next < TUNE_LOWEST_DEGREE || next > TUNE_HIGHEST_DEGREE) {
                direction = -direction;
            }
            degree = clamp_int(degree + direction * interval, TUNE_LOWEST_DEGREE, TUNE_HIGHEST_DEGREE);
        }
    }
    return motif;
}

// Walks down to the tonic.
static Motif compose_cadence(void) {
    Motif motif = {.rhythm = cadence_rhythm};
    for (int step = MOTIF_STEPS - 1, degree = 0; step >= 0; step--) {
        motif.degrees[step] = cadence_rhythm[step] == 'x' ? degree++ : 0;
    }
    return motif;
}

static Strain compose_strain(Random *random, StrainKind kind, int progression) {
    Strain strain = {.roots = progressions[progression], .cadence = compose_cadence()};
    strain.bass = PICK(random, bass_patterns);
    strain.arpeggio = PICK(random, arpeggio_patterns);
    strain.kick = kind == CHORUS ? kick_patterns[0] : PICK(random, kick_patterns);
    strain.hat = PICK(random, hat_patterns);
    const char *rhythm = PICK(random, tune_rhythms);
    int first_degree = (kind == CHORUS ? 4 : 0) + random_below(random, 3);
    strain.call = compose_motif(random, rhythm, first_degree);
    strain.answer = compose_motif(random, rhythm, first_degree + 1);
    return strain;
}

static Song compose_song(uint32_t seed, int number) {
    // Stepping through the keys, each song is in a different one from the last.
    Song song = {.key = keys[(seed + 2 * (uint32_t)number) % COUNT_OF(keys)]};
    Random evening = random_stream(seed, "songs");
    Random random = random_stream(random_bits(&evening) + (uint32_t)number, "song");
    song.beats_per_minute = (float)(96 + random_below(&random, 23));
    int verse = random_below(&random, COUNT_OF(progressions));
    int chorus = (verse + 1 + random_below(&random, COUNT_OF(progressions) - 1)) % COUNT_OF(progressions);
    song.strains[VERSE] = compose_strain(&random, VERSE, verse);
    song.strains[CHORUS] = compose_strain(&random, CHORUS, chorus);
    return song;
}

static int pitch_of(int key, int degree) {
    int within = wrap_int(degree, SCALE_DEGREES);
    return key + minor_scale[within] + (degree - within) / SCALE_DEGREES * OCTAVE;
}

static bool is_in_chord(int root, int degree) {
    int above = wrap_int(degree - root, SCALE_DEGREES);
    return above == 0 || above == 2 || above == 4;
}

// Counts the chord's tones upwards from the pitch `lowest`. Chords that are all taken from the same pitch lie
// close together, as a keyboard player would voice them.
static int chord_tone(int key, int root, int lowest, int index) {
    for (int degree = -4 * SCALE_DEGREES;; degree++) {
        if (pitch_of(key, degree) >= lowest && is_in_chord(root, degree) && index-- == 0) {
            return pitch_of(key, degree);
        }
    }
}

static int bass_pitch(int key, int root) {
    return BASS_LOWEST + wrap_int(pitch_of(key, root) - BASS_LOWEST, OCTAVE);
}

static void add_note(Bar *bar, Note note) {
    assert(bar->note_count < BAR_MAX_NOTES);
    bar->notes[bar->note_count++] = note;
}

static int held_steps(const char *pattern) {
    int steps = 1;
    while (pattern[steps] == '-') {
        steps++;
    }
    return steps;
}

static void add_figure(Bar *bar, Part part, const char *pattern, int root, int lowest) {
    for (int step = 0; step < BAR_STEPS; step++) {
        if (pattern[step] >= '0') {
            int pitch = chord_tone(bar->key, root, lowest, pattern[step] - '0');
            add_note(bar, (Note){part, step, held_steps(pattern + step), pitch, step % 4 ? 0.75f : 1});
        }
    }
}

static void add_hits(Bar *bar, Part part, const char *pattern) {
    for (int step = 0; step < BAR_STEPS; step++) {
        if (pattern[step] != '.') {
            int pitch = part == PART_TOM ? 2 * (BAR_STEPS - step) - 4 : 0; // a fill rolls down the toms
            add_note(bar, (Note){part, step, 1, pitch, pattern[step] == 'x' ? 1 : 0.5f});
        }
    }
}

// Eight bars go call, answer, call, cadence. Only short notes off the beat may lie outside the chord, so the
// same motif bends to fit each chord that it meets.
static void add_tune(Bar *bar, const Strain *strain, int root, int bar_in_section) {
    const Motif *phrase[] = {&strain->call, &strain->answer, &strain->call, &strain->cadence};
    const Motif *motif = phrase[bar_in_section / 2];
    for (int step = 0; step < BAR_STEPS; step++) {
        int at = bar_in_section % 2 * BAR_STEPS + step;
        if (motif->rhythm[at] != 'x') {
            continue;
        }
        int steps = held_steps(motif->rhythm + at);
        int degree = motif->degrees[at];
        if ((steps > 2 || step % 8 == 0) && !is_in_chord(root, degree)) {
            degree += is_in_chord(root, degree - 1) ? -1 : 1;
        }
        add_note(bar, (Note){PART_LEAD, step, steps, pitch_of(bar->key, degree), step % 4 ? 0.85f : 1});
    }
}

static void add_pad(Bar *bar, int root) {
    for (int tone = 0; tone < 4; tone++) {
        add_note(bar, (Note){PART_PAD, 0, BAR_STEPS, chord_tone(bar->key, root, PAD_LOWEST, tone), 1});
    }
    add_note(bar, (Note){PART_PAD, 0, BAR_STEPS, bass_pitch(bar->key, root) + OCTAVE, 1});
}

static void add_drums(Bar *bar, const Strain *strain, int players, bool last_bar) {
    if (players & HATS) {
        add_hits(bar, PART_HAT, strain->hat);
    }
    if (players & BEAT) {
        add_hits(bar, PART_KICK, strain->kick);
        add_hits(bar, PART_SNARE, last_bar ? "....x..........." : "....x.......x...");
        add_hits(bar, last_bar ? PART_TOM : PART_OPEN_HAT,
                 last_bar ? "..........o.xoxo" : "..............o.");
    }
}

void score_bar(uint32_t seed, int index, Bar *bar) {
    Song song = compose_song(seed, index / SONG_BARS);
    int in_song = index % SONG_BARS;
    int section = in_song / SECTION_BARS;
    int in_section = in_song % SECTION_BARS;
    const Strain *strain = &song.strains[form[section].strain];
    *bar = (Bar){
        .beats_per_minute = song.beats_per_minute, .key = song.key, .brightness = form[section].brightness};

    // A song ends on its tonic chord, and leaves a bar for that to die away before the key changes.
    if (in_song >= SONG_BARS - 2) {
        if (in_song == SONG_BARS - 2) {
            add_pad(bar, 0);
            add_figure(bar, PART_ARPEGGIO, "0.1.2.3.4.......", 0, ARPEGGIO_LOWEST);
        }
        return;
    }
    int root = strain->roots[in_section % PROGRESSION_BARS];
    int players = form[section].players;
    bool last_bar = in_section == SECTION_BARS - 1;
    add_pad(bar, root);
    add_drums(bar, strain, players, last_bar);
    if (players & BASS) {
        add_figure(bar, PART_BASS, strain->bass, root, bass_pitch(bar->key, root));
    }
    if (players & ARPEGGIO) {
        add_figure(bar, PART_ARPEGGIO, strain->arpeggio, root, ARPEGGIO_LOWEST);
    }
    if (players & TUNE) {
        add_tune(bar, strain, root, in_section);
    }
    if (last_bar && form[section + 1].brightness > bar->brightness) {
        add_hits(bar, PART_SWELL, "..x.............");
    }
}
