/* Starts the game with the Python in the folder beside this program, and opens no console. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST = 32768 };

/* Ctrl+C is the game's to answer. */
static BOOL WINAPI leave_to_child(DWORD event) { return event == CTRL_C_EVENT; }

static const wchar_t *after_program(const wchar_t *line) {
    for (int quoted = 0; *line && (quoted || (*line != L' ' && *line != L'\t')); line++)
        quoted ^= *line == L'"';
    return line;
}

int main(void) {
    static wchar_t folder[LONGEST], call[3 * LONGEST];
    const DWORD names[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    HANDLE streams[3];
    for (int at = 0; at < 3; at++) streams[at] = GetStdHandle(names[at]);

    /* Typed in a shell, it writes to that shell's console, except where it is redirected. */
    DWORD member;
    BOOL console = GetConsoleProcessList(&member, 1) || AttachConsole(ATTACH_PARENT_PROCESS);
    for (int at = 0; at < 3; at++) {
        if (GetFileType(streams[at]) == FILE_TYPE_UNKNOWN) streams[at] = GetStdHandle(names[at]);
        SetHandleInformation(streams[at], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    SetConsoleCtrlHandler(leave_to_child, TRUE);

    /* If this program is ended, the game goes with it. */
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    GetModuleFileNameW(NULL, folder, LONGEST);
    *wcsrchr(folder, L'\\') = 0;
    swprintf(call, 3 * LONGEST, L"\"%ls\\runtime\\%ls\" -I -B -m main%ls", folder,
             console ? L"python.exe" : L"pythonw.exe", after_program(GetCommandLineW()));
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[0], .hStdOutput = streams[1], .hStdError = streams[2]};
    PROCESS_INFORMATION game;
    if (!CreateProcessW(NULL, call, NULL, NULL, TRUE, 0, NULL, NULL, &start, &game)) {
        MessageBoxW(NULL, L"The game cannot start. Unpack the whole archive, and run it from there.",
                    L"Ginkgopolis", MB_ICONERROR);
        return 1;
    }
    AssignProcessToJobObject(job, game.hProcess);
    DWORD status = 1;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return status;
}
