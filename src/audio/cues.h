// Sounds that happen once, each written down as a few tones.
#pragma once

#include "audio/dsp.h"

typedef enum {
    CUE_MOVE,
    CUE_ADJUST,
    CUE_ACCEPT,
    CUE_BACK,
    CUE_COUNTDOWN,
    CUE_GO,
    CUE_CHECKPOINT,
    CUE_MISSED_GATE,
    CUE_LAP,
    CUE_LAST_LAP,
    CUE_FINISH,
    CUE_VICTORY,
    CUE_RECORD,
    CUE_CALL,
    CUE_CAUTION,
    CUE_RESET,
    CUE_PICK_UP,
    CUE_DELIVERY,
    CUE_FARE_LOST,
    CUE_TIP,
    CUE_COMBO,
    CUE_TIPS_LOST,
    CUE_HURRY,
    CUE_HIT_GIVEN,
    CUE_HIT_TAKEN,
    CUE_TAGGED,
    CUE_DEATH,
    CUE_OVERHEAT,
    CUE_RESPAWN,
    CUE_LASER,
    CUE_SHIFT,
    CUE_POD_BURST,
    CUE_ITEM_ROLL,
    CUE_ITEM_READY,
    CUE_PULSE_WARNING,
    CUE_BOX,
    CUE_BOOST,
    CUE_SHIELD,
    CUE_PHASE,
    CUE_OIL,
    CUE_SLIDE,
    CUE_PULSE,
    CUE_PULSE_BURST,
    CUE_STUN,
    CUE_BUMP,
    CUE_CRASH,
    CUE_BLAST,
    CUE_CONE,
    CUE_BARREL,
    CUE_TYRES,
    CUE_CRICKET,
    CUE_OWL,
    CUE_WOLF,
    CUE_FINCH,
    CUE_BLACKBIRD,
    CUE_DOVE,
    CUE_HAWK,
    CUE_BELL,
    CUE_THUNDER,
    CUE_KICK,
    CUE_SNARE,
    CUE_HAT,
    CUE_OPEN_HAT,
    CUE_TOM,
    CUE_SWELL,
    CUE_COUNT
} Cue;

// A sine or a band of noise that rises, then dies away to exactly nothing.
typedef struct {
    float at_s, attack_s, length_s;
    float level; // a sine's peak, or noise's RMS
    float hz;
    float end_ratio; // of the last pitch to the first; 0 keeps it level
    float arch;      // how far the middle is raised, as a share
    float overtones; // of a sine, 0 to 1
    float q;         // above 0, it is noise
    float grains_hz;
    float trill_hz; // the level pulses at this rate
    bool held;      // it keeps its level until near the end, like a voice; otherwise it is struck
} Tone;

enum { CUE_MAX_TONES = 7 };

// Each cue's tones end at the first that has no length.
extern const Tone cue_tones[CUE_COUNT][CUE_MAX_TONES];
