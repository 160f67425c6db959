#pragma once

#include "core/base.h"

typedef struct Thread Thread;

Thread *thread_start(void (*run)(void *context), void *context);
// Waits for the thread to end, and frees it.
void thread_join(Thread *thread);
