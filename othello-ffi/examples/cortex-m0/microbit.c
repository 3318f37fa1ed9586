/* Start-up for the Cortex-M0 of a BBC micro:bit. Output goes to a debugger or QEMU, by semihosting. */

#include "board.h"

enum { WRITE_TEXT = 0x04, EXIT = 0x18, EXIT_SUCCEEDED = 0x20026, EXIT_FAILED = 0x20023 };

#define UNUSED_STACK 0xC0FFEE00u

/* From microbit.ld. */
extern uint32_t data_image[], data_start[], data_end[], bss_end[], stack_top[];

int main(void);

static void semihost(uint32_t operation, uintptr_t argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void board_print(const char *text) { semihost(WRITE_TEXT, (uintptr_t)text); }

void board_print_number(uint32_t number) {
    const char digit[] = {(char)('0' + number % 10), '\0'};
    if (number >= 10) board_print_number(number / 10);
    board_print(digit);
}

static void report(const char *what, uintptr_t bytes) {
    board_print(what);
    board_print_number(bytes);
    board_print(" bytes\n");
}

static void fault(void) {
    for (;;) semihost(EXIT, EXIT_FAILED);
}

void reset(void) {
    volatile uint32_t *word = data_start, *stack;
    __asm__ volatile("mov %0, sp" : "=r"(stack));
    for (const uint32_t *image = data_image; word < data_end;) *word++ = *image++;
    while (word < bss_end) *word++ = 0;
    while (word < stack) *word++ = UNUSED_STACK;

    if (main() != 0) fault();

    for (word = bss_end; *word == UNUSED_STACK;) word++;
    report("flash: ", (uintptr_t)data_image + ((uintptr_t)data_end - (uintptr_t)data_start));
    report("static RAM: ", (uintptr_t)bss_end - (uintptr_t)data_start);
    report("deepest stack: ", (uintptr_t)stack_top - (uintptr_t)word);
    for (;;) semihost(EXIT, EXIT_SUCCEEDED);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
