#pragma once

#include "core/arena.h"

typedef struct Thread Thread;

Thread *thread_start(void (*run)(void *context), void *context);
// Waits for the thread to end, and frees it.
void thread_join(Thread *thread);
// Lets the thread end by itself, unwatched, and frees the handle.
void thread_abandon(Thread *thread);

typedef struct Mutex Mutex;

// It lasts as long as the arena.
Mutex *mutex_create(Arena *arena);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);
