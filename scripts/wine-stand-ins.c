/* What Wine 8 lacks. For scripts/wine only: no package holds any of this. */

#include <windows.h>

#ifdef RANDOM
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);

/* Built as bcryptprimitives.dll, from which Rust takes its random numbers. */
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return SystemFunction036(bytes, (ULONG)count);
}
#else
/* tray-icon drops a click unless it can learn where the icon is. */
HRESULT WINAPI __wrap_Shell_NotifyIconGetRect(const void *icon, RECT *place) {
    (void)icon;
    *place = (RECT){0, 0, 16, 16};
    return S_OK;
}

void *__wrap___imp_Shell_NotifyIconGetRect = __wrap_Shell_NotifyIconGetRect;
#endif
