// Stubs: jbyte_disjoint_arraycopy jbyte_arraycopy jshort_disjoint_arraycopy jshort_arraycopy jint_disjoint_arraycopy jint_arraycopy jlong_disjoint_arraycopy jlong_arraycopy jbyte_fill jshort_fill jint_fill jlong_fill unsafe_arraycopy unsafe_setmemory memmove memset.
// The scalar stubs for the sysv ABI, as the generator emits them.
    endbr64
    lea rax, [rip+2000f]; mov qword ptr [rdi+0], rax
    lea rax, [rip+2099f]; mov qword ptr [rdi+8], rax
    lea rax, [rip+2100f]; mov qword ptr [rdi+16], rax
    lea rax, [rip+2199f]; mov qword ptr [rdi+24], rax
    lea rax, [rip+2200f]; mov qword ptr [rdi+32], rax
    lea rax, [rip+2299f]; mov qword ptr [rdi+40], rax
    lea rax, [rip+2300f]; mov qword ptr [rdi+48], rax
    lea rax, [rip+2399f]; mov qword ptr [rdi+56], rax
    lea rax, [rip+2400f]; mov qword ptr [rdi+64], rax
    lea rax, [rip+2499f]; mov qword ptr [rdi+72], rax
    lea rax, [rip+2500f]; mov qword ptr [rdi+80], rax
    lea rax, [rip+2599f]; mov qword ptr [rdi+88], rax
    lea rax, [rip+2600f]; mov qword ptr [rdi+96], rax
    lea rax, [rip+2699f]; mov qword ptr [rdi+104], rax
    lea rax, [rip+2700f]; mov qword ptr [rdi+112], rax
    lea rax, [rip+2799f]; mov qword ptr [rdi+120], rax
    lea rax, [rip+2800f]; mov qword ptr [rdi+128], rax
    lea rax, [rip+2899f]; mov qword ptr [rdi+136], rax
    lea rax, [rip+2900f]; mov qword ptr [rdi+144], rax
    lea rax, [rip+2999f]; mov qword ptr [rdi+152], rax
    lea rax, [rip+3000f]; mov qword ptr [rdi+160], rax
    lea rax, [rip+3099f]; mov qword ptr [rdi+168], rax
    lea rax, [rip+3100f]; mov qword ptr [rdi+176], rax
    lea rax, [rip+3199f]; mov qword ptr [rdi+184], rax
    lea rax, [rip+3200f]; mov qword ptr [rdi+192], rax
    lea rax, [rip+3299f]; mov qword ptr [rdi+200], rax
    lea rax, [rip+3300f]; mov qword ptr [rdi+208], rax
    lea rax, [rip+3399f]; mov qword ptr [rdi+216], rax
    lea rax, [rip+3400f]; mov qword ptr [rdi+224], rax
    lea rax, [rip+3499f]; mov qword ptr [rdi+232], rax
    lea rax, [rip+3500f]; mov qword ptr [rdi+240], rax
    lea rax, [rip+3599f]; mov qword ptr [rdi+248], rax
    ret
arraycopy_begin

.balign 64, 0xCC
arraycopy_stub scalar_jbyte_disjoint_arraycopy
2000:
    endbr64
2001: // .entered
    xor eax, eax
2002: // .any_size
    mov r8, rdx
    xor ecx, ecx
    sub r8, 32
    jb 2004f // .under_32_left
.balign 32
2003: // .turn
    mov r9, qword ptr [rdi+rcx]
    mov r10, qword ptr [rdi+rcx+8]
    mov qword ptr [rsi+rcx], r9
    mov qword ptr [rsi+rcx+8], r10
    mov r9, qword ptr [rdi+rcx+16]
    mov r10, qword ptr [rdi+rcx+24]
    mov qword ptr [rsi+rcx+16], r9
    mov qword ptr [rsi+rcx+24], r10
    add rcx, 32
    sub r8, 32
    jae 2003b // .turn
2004: // .under_32_left
    test r8b, 16
    je 2005f // .under_16_left
    mov r9, qword ptr [rdi+rcx]
    mov r10, qword ptr [rdi+rcx+8]
    mov qword ptr [rsi+rcx], r9
    mov qword ptr [rsi+rcx+8], r10
    add rcx, 16
2005: // .under_16_left
    test r8b, 8
    je 2006f // .under_8_left
    mov r9, qword ptr [rdi+rcx]
    mov qword ptr [rsi+rcx], r9
    add rcx, 8
2006: // .under_8_left
    test r8b, 4
    je 2007f // .under_4_left
    mov r9d, dword ptr [rdi+rcx]
    mov dword ptr [rsi+rcx], r9d
    add rcx, 4
2007: // .under_4_left
    test r8b, 2
    je 2008f // .under_2_left
    movzx r9d, word ptr [rdi+rcx]
    mov word ptr [rsi+rcx], r9w
    add rcx, 2
2008: // .under_2_left
    test r8b, 1
    je 2009f // .under_1_left
    movzx r9d, byte ptr [rdi+rcx]
    mov byte ptr [rsi+rcx], r9b
    add rcx, 1
2009: // .under_1_left
    ret
9: 2099:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_jbyte_arraycopy
2100:
    endbr64
2101: // .entered
    xor eax, eax
2102: // .any_size
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2002b // jbyte_disjoint_arraycopy.any_size
2103: // .backward
    mov r8, rdx
    mov rcx, rdx
    sub r8, 32
    jb 2105f // .under_32_left
.balign 32
2104: // .turn
    mov r9, qword ptr [rdi+rcx-8]
    mov r10, qword ptr [rdi+rcx-16]
    mov qword ptr [rsi+rcx-8], r9
    mov qword ptr [rsi+rcx-16], r10
    mov r9, qword ptr [rdi+rcx-24]
    mov r10, qword ptr [rdi+rcx-32]
    mov qword ptr [rsi+rcx-24], r9
    mov qword ptr [rsi+rcx-32], r10
    sub rcx, 32
    sub r8, 32
    jae 2104b // .turn
2105: // .under_32_left
    test r8b, 16
    je 2106f // .under_16_left
    mov r9, qword ptr [rdi+rcx-8]
    mov r10, qword ptr [rdi+rcx-16]
    mov qword ptr [rsi+rcx-8], r9
    mov qword ptr [rsi+rcx-16], r10
    sub rcx, 16
2106: // .under_16_left
    test r8b, 8
    je 2107f // .under_8_left
    mov r9, qword ptr [rdi+rcx-8]
    mov qword ptr [rsi+rcx-8], r9
    sub rcx, 8
2107: // .under_8_left
    test r8b, 4
    je 2108f // .under_4_left
    mov r9d, dword ptr [rdi+rcx-4]
    mov dword ptr [rsi+rcx-4], r9d
    sub rcx, 4
2108: // .under_4_left
    test r8b, 2
    je 2109f // .under_2_left
    movzx r9d, word ptr [rdi+rcx-2]
    mov word ptr [rsi+rcx-2], r9w
    sub rcx, 2
2109: // .under_2_left
    test r8b, 1
    je 2110f // .under_1_left
    movzx r9d, byte ptr [rdi+rcx-1]
    mov byte ptr [rsi+rcx-1], r9b
    sub rcx, 1
2110: // .under_1_left
    ret
9: 2199:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_jshort_disjoint_arraycopy
2200:
    endbr64
2201: // .entered
    shl rdx, 1
    xor eax, eax
2202: // .any_size
    mov r8, rdx
    xor ecx, ecx
    mov r9d, edi
    xor r9d, esi
    test r9b, 7
    jne 2211f // .misaligned
    lea r9d, [rsi+rcx]
    test r9b, 2
    je 2203f // .aligned_to_4
    cmp r8, 2
    jb 2203f // .aligned_to_4
    sub r8, 2
    movzx r9d, word ptr [rdi+rcx]
    mov word ptr [rsi+rcx], r9w
    add rcx, 2
2203: // .aligned_to_4
    lea r9d, [rsi+rcx]
    test r9b, 4
    je 2204f // .aligned_to_8
    cmp r8, 4
    jb 2204f // .aligned_to_8
    sub r8, 4
    mov r9d, dword ptr [rdi+rcx]
    mov dword ptr [rsi+rcx], r9d
    add rcx, 4
2204: // .aligned_to_8
    sub r8, 32
    jb 2206f // .under_32_left
.balign 32
2205: // .turn
    mov r9, qword ptr [rdi+rcx]
    mov r10, qword ptr [rdi+rcx+8]
    mov qword ptr [rsi+rcx], r9
    mov qword ptr [rsi+rcx+8], r10
    mov r9, qword ptr [rdi+rcx+16]
    mov r10, qword ptr [rdi+rcx+24]
    mov qword ptr [rsi+rcx+16], r9
    mov qword ptr [rsi+rcx+24], r10
    add rcx, 32
    sub r8, 32
    jae 2205b // .turn
2206: // .under_32_left
    test r8b, 16
    je 2207f // .under_16_left
    mov r9, qword ptr [rdi+rcx]
    mov r10, qword ptr [rdi+rcx+8]
    mov qword ptr [rsi+rcx], r9
    mov qword ptr [rsi+rcx+8], r10
    add rcx, 16
2207: // .under_16_left
    test r8b, 8
    je 2208f // .under_8_left
    mov r9, qword ptr [rdi+rcx]
    mov qword ptr [rsi+rcx], r9
    add rcx, 8
2208: // .under_8_left
    test r8b, 4
    je 2209f // .under_4_left
    mov r9d, dword ptr [rdi+rcx]
    mov dword ptr [rsi+rcx], r9d
    add rcx, 4
2209: // .under_4_left
    test r8b, 2
    je 2210f // .under_2_left
    movzx r9d, word ptr [rdi+rcx]
    mov word ptr [rsi+rcx], r9w
    add rcx, 2
2210: // .under_2_left
    ret
.balign 64, 0xCC
2211: // .misaligned
    sub r8, 8
    jb 2213f // .under_8_left.2
.balign 32
2212: // .turn.2
    movzx r9d, word ptr [rdi+rcx]
    movzx r10d, word ptr [rdi+rcx+2]
    mov word ptr [rsi+rcx], r9w
    mov word ptr [rsi+rcx+2], r10w
    movzx r9d, word ptr [rdi+rcx+4]
    movzx r10d, word ptr [rdi+rcx+6]
    mov word ptr [rsi+rcx+4], r9w
    mov word ptr [rsi+rcx+6], r10w
    add rcx, 8
    sub r8, 8
    jae 2212b // .turn.2
2213: // .under_8_left.2
    test r8b, 4
    je 2214f // .under_4_left.2
    movzx r9d, word ptr [rdi+rcx]
    movzx r10d, word ptr [rdi+rcx+2]
    mov word ptr [rsi+rcx], r9w
    mov word ptr [rsi+rcx+2], r10w
    add rcx, 4
2214: // .under_4_left.2
    test r8b, 2
    je 2215f // .under_2_left.2
    movzx r9d, word ptr [rdi+rcx]
    mov word ptr [rsi+rcx], r9w
    add rcx, 2
2215: // .under_2_left.2
    ret
9: 2299:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_jshort_arraycopy
2300:
    endbr64
2301: // .entered
    shl rdx, 1
    xor eax, eax
2302: // .any_size
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2202b // jshort_disjoint_arraycopy.any_size
2303: // .backward
    mov r8, rdx
    mov rcx, rdx
    mov r9d, edi
    xor r9d, esi
    test r9b, 7
    jne 2312f // .misaligned
    lea r9d, [rsi+rcx]
    test r9b, 2
    je 2304f // .aligned_to_4
    cmp r8, 2
    jb 2304f // .aligned_to_4
    sub r8, 2
    movzx r9d, word ptr [rdi+rcx-2]
    mov word ptr [rsi+rcx-2], r9w
    sub rcx, 2
2304: // .aligned_to_4
    lea r9d, [rsi+rcx]
    test r9b, 4
    je 2305f // .aligned_to_8
    cmp r8, 4
    jb 2305f // .aligned_to_8
    sub r8, 4
    mov r9d, dword ptr [rdi+rcx-4]
    mov dword ptr [rsi+rcx-4], r9d
    sub rcx, 4
2305: // .aligned_to_8
    sub r8, 32
    jb 2307f // .under_32_left
.balign 32
2306: // .turn
    mov r9, qword ptr [rdi+rcx-8]
    mov r10, qword ptr [rdi+rcx-16]
    mov qword ptr [rsi+rcx-8], r9
    mov qword ptr [rsi+rcx-16], r10
    mov r9, qword ptr [rdi+rcx-24]
    mov r10, qword ptr [rdi+rcx-32]
    mov qword ptr [rsi+rcx-24], r9
    mov qword ptr [rsi+rcx-32], r10
    sub rcx, 32
    sub r8, 32
    jae 2306b // .turn
2307: // .under_32_left
    test r8b, 16
    je 2308f // .under_16_left
    mov r9, qword ptr [rdi+rcx-8]
    mov r10, qword ptr [rdi+rcx-16]
    mov qword ptr [rsi+rcx-8], r9
    mov qword ptr [rsi+rcx-16], r10
    sub rcx, 16
2308: // .under_16_left
    test r8b, 8
    je 2309f // .under_8_left
    mov r9, qword ptr [rdi+rcx-8]
    mov qword ptr [rsi+rcx-8], r9
    sub rcx, 8
2309: // .under_8_left
    test r8b, 4
    je 2310f // .under_4_left
    mov r9d, dword ptr [rdi+rcx-4]
    mov dword ptr [rsi+rcx-4], r9d
    sub rcx, 4
2310: // .under_4_left
    test r8b, 2
    je 2311f // .under_2_left
    movzx r9d, word ptr [rdi+rcx-2]
    mov word ptr [rsi+rcx-2], r9w
    sub rcx, 2
2311: // .under_2_left
    ret
.balign 64, 0xCC
2312: // .misaligned
    sub r8, 8
    jb 2314f // .under_8_left.2
.balign 32
2313: // .turn.2
    movzx r9d, word ptr [rdi+rcx-2]
    movzx r10d, word ptr [rdi+rcx-4]
    mov word ptr [rsi+rcx-2], r9w
    mov word ptr [rsi+rcx-4], r10w
    movzx r9d, word ptr [rdi+rcx-6]
    movzx r10d, word ptr [rdi+rcx-8]
    mov word ptr [rsi+rcx-6], r9w
    mov word ptr [rsi+rcx-8], r10w
    sub rcx, 8
    sub r8, 8
    jae 2313b // .turn.2
2314: // .under_8_left.2
    test r8b, 4
    je 2315f // .under_4_left.2
    movzx r9d, word ptr [rdi+rcx-2]
    movzx r10d, word ptr [rdi+rcx-4]
    mov word ptr [rsi+rcx-2], r9w
    mov word ptr [rsi+rcx-4], r10w
    sub rcx, 4
2315: // .under_4_left.2
    test r8b, 2
    je 2316f // .under_2_left.2
    movzx r9d, word ptr [rdi+rcx-2]
    mov word ptr [rsi+rcx-2], r9w
    sub rcx, 2
2316: // .under_2_left.2
    ret
9: 2399:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_jint_disjoint_arraycopy
2400:
    endbr64
2401: // .entered
    shl rdx, 2
    xor eax, eax
2402: // .any_size
    mov r8, rdx
    xor ecx, ecx
    mov r9d, edi
    xor r9d, esi
    test r9b, 7
    jne 2409f // .misaligned
    lea r9d, [rsi+rcx]
    test r9b, 4
    je 2403f // .aligned_to_8
    cmp r8, 4
    jb 2403f // .aligned_to_8
    sub r8, 4
    mov r9d, dword ptr [rdi+rcx]
    mov dword ptr [rsi+rcx], r9d
    add rcx, 4
2403: // .aligned_to_8
    sub r8, 32
    jb 2405f // .under_32_left
.balign 32
2404: // .turn
    mov r9, qword ptr [rdi+rcx]
    mov r10, qword ptr [rdi+rcx+8]
    mov qword ptr [rsi+rcx], r9
    mov qword ptr [rsi+rcx+8], r10
    mov r9, qword ptr [rdi+rcx+16]
    mov r10, qword ptr [rdi+rcx+24]
    mov qword ptr [rsi+rcx+16], r9
    mov qword ptr [rsi+rcx+24], r10
    add rcx, 32
    sub r8, 32
    jae 2404b // .turn
2405: // .under_32_left
    test r8b, 16
    je 2406f // .under_16_left
    mov r9, qword ptr [rdi+rcx]
    mov r10, qword ptr [rdi+rcx+8]
    mov qword ptr [rsi+rcx], r9
    mov qword ptr [rsi+rcx+8], r10
    add rcx, 16
2406: // .under_16_left
    test r8b, 8
    je 2407f // .under_8_left
    mov r9, qword ptr [rdi+rcx]
    mov qword ptr [rsi+rcx], r9
    add rcx, 8
2407: // .under_8_left
    test r8b, 4
    je 2408f // .under_4_left
    mov r9d, dword ptr [rdi+rcx]
    mov dword ptr [rsi+rcx], r9d
    add rcx, 4
2408: // .under_4_left
    ret
.balign 64, 0xCC
2409: // .misaligned
    sub r8, 16
    jb 2411f // .under_16_left.2
.balign 32
2410: // .turn.2
    mov r9d, dword ptr [rdi+rcx]
    mov r10d, dword ptr [rdi+rcx+4]
    mov dword ptr [rsi+rcx], r9d
    mov dword ptr [rsi+rcx+4], r10d
    mov r9d, dword ptr [rdi+rcx+8]
    mov r10d, dword ptr [rdi+rcx+12]
    mov dword ptr [rsi+rcx+8], r9d
    mov dword ptr [rsi+rcx+12], r10d
    add rcx, 16
    sub r8, 16
    jae 2410b // .turn.2
2411: // .under_16_left.2
    test r8b, 8
    je 2412f // .under_8_left.2
    mov r9d, dword ptr [rdi+rcx]
    mov r10d, dword ptr [rdi+rcx+4]
    mov dword ptr [rsi+rcx], r9d
    mov dword ptr [rsi+rcx+4], r10d
    add rcx, 8
2412: // .under_8_left.2
    test r8b, 4
    je 2413f // .under_4_left.2
    mov r9d, dword ptr [rdi+rcx]
    mov dword ptr [rsi+rcx], r9d
    add rcx, 4
2413: // .under_4_left.2
    ret
9: 2499:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_jint_arraycopy
2500:
    endbr64
2501: // .entered
    shl rdx, 2
    xor eax, eax
2502: // .any_size
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2402b // jint_disjoint_arraycopy.any_size
2503: // .backward
    mov r8, rdx
    mov rcx, rdx
    mov r9d, edi
    xor r9d, esi
    test r9b, 7
    jne 2510f // .misaligned
    lea r9d, [rsi+rcx]
    test r9b, 4
    je 2504f // .aligned_to_8
    cmp r8, 4
    jb 2504f // .aligned_to_8
    sub r8, 4
    mov r9d, dword ptr [rdi+rcx-4]
    mov dword ptr [rsi+rcx-4], r9d
    sub rcx, 4
2504: // .aligned_to_8
    sub r8, 32
    jb 2506f // .under_32_left
.balign 32
2505: // .turn
    mov r9, qword ptr [rdi+rcx-8]
    mov r10, qword ptr [rdi+rcx-16]
    mov qword ptr [rsi+rcx-8], r9
    mov qword ptr [rsi+rcx-16], r10
    mov r9, qword ptr [rdi+rcx-24]
    mov r10, qword ptr [rdi+rcx-32]
    mov qword ptr [rsi+rcx-24], r9
    mov qword ptr [rsi+rcx-32], r10
    sub rcx, 32
    sub r8, 32
    jae 2505b // .turn
2506: // .under_32_left
    test r8b, 16
    je 2507f // .under_16_left
    mov r9, qword ptr [rdi+rcx-8]
    mov r10, qword ptr [rdi+rcx-16]
    mov qword ptr [rsi+rcx-8], r9
    mov qword ptr [rsi+rcx-16], r10
    sub rcx, 16
2507: // .under_16_left
    test r8b, 8
    je 2508f // .under_8_left
    mov r9, qword ptr [rdi+rcx-8]
    mov qword ptr [rsi+rcx-8], r9
    sub rcx, 8
2508: // .under_8_left
    test r8b, 4
    je 2509f // .under_4_left
    mov r9d, dword ptr [rdi+rcx-4]
    mov dword ptr [rsi+rcx-4], r9d
    sub rcx, 4
2509: // .under_4_left
    ret
.balign 64, 0xCC
2510: // .misaligned
    sub r8, 16
    jb 2512f // .under_16_left.2
.balign 32
2511: // .turn.2
    mov r9d, dword ptr [rdi+rcx-4]
    mov r10d, dword ptr [rdi+rcx-8]
    mov dword ptr [rsi+rcx-4], r9d
    mov dword ptr [rsi+rcx-8], r10d
    mov r9d, dword ptr [rdi+rcx-12]
    mov r10d, dword ptr [rdi+rcx-16]
    mov dword ptr [rsi+rcx-12], r9d
    mov dword ptr [rsi+rcx-16], r10d
    sub rcx, 16
    sub r8, 16
    jae 2511b // .turn.2
2512: // .under_16_left.2
    test r8b, 8
    je 2513f // .under_8_left.2
    mov r9d, dword ptr [rdi+rcx-4]
    mov r10d, dword ptr [rdi+rcx-8]
    mov dword ptr [rsi+rcx-4], r9d
    mov dword ptr [rsi+rcx-8], r10d
    sub rcx, 8
2513: // .under_8_left.2
    test r8b, 4
    je 2514f // .under_4_left.2
    mov r9d, dword ptr [rdi+rcx-4]
    mov dword ptr [rsi+rcx-4], r9d
    sub rcx, 4
2514: // .under_4_left.2
    ret
9: 2599:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_jlong_disjoint_arraycopy
2600:
    endbr64
2601: // .entered
    shl rdx, 3
    xor eax, eax
2602: // .any_size
    mov r8, rdx
    xor ecx, ecx
    sub r8, 32
    jb 2604f // .under_32_left
.balign 32
2603: // .turn
    mov r9, qword ptr [rdi+rcx]
    mov r10, qword ptr [rdi+rcx+8]
    mov qword ptr [rsi+rcx], r9
    mov qword ptr [rsi+rcx+8], r10
    mov r9, qword ptr [rdi+rcx+16]
    mov r10, qword ptr [rdi+rcx+24]
    mov qword ptr [rsi+rcx+16], r9
    mov qword ptr [rsi+rcx+24], r10
    add rcx, 32
    sub r8, 32
    jae 2603b // .turn
2604: // .under_32_left
    test r8b, 16
    je 2605f // .under_16_left
    mov r9, qword ptr [rdi+rcx]
    mov r10, qword ptr [rdi+rcx+8]
    mov qword ptr [rsi+rcx], r9
    mov qword ptr [rsi+rcx+8], r10
    add rcx, 16
2605: // .under_16_left
    test r8b, 8
    je 2606f // .under_8_left
    mov r9, qword ptr [rdi+rcx]
    mov qword ptr [rsi+rcx], r9
    add rcx, 8
2606: // .under_8_left
    ret
9: 2699:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_jlong_arraycopy
2700:
    endbr64
2701: // .entered
    shl rdx, 3
    xor eax, eax
2702: // .any_size
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2602b // jlong_disjoint_arraycopy.any_size
2703: // .backward
    mov r8, rdx
    mov rcx, rdx
    sub r8, 32
    jb 2705f // .under_32_left
.balign 32
2704: // .turn
    mov r9, qword ptr [rdi+rcx-8]
    mov r10, qword ptr [rdi+rcx-16]
    mov qword ptr [rsi+rcx-8], r9
    mov qword ptr [rsi+rcx-16], r10
    mov r9, qword ptr [rdi+rcx-24]
    mov r10, qword ptr [rdi+rcx-32]
    mov qword ptr [rsi+rcx-24], r9
    mov qword ptr [rsi+rcx-32], r10
    sub rcx, 32
    sub r8, 32
    jae 2704b // .turn
2705: // .under_32_left
    test r8b, 16
    je 2706f // .under_16_left
    mov r9, qword ptr [rdi+rcx-8]
    mov r10, qword ptr [rdi+rcx-16]
    mov qword ptr [rsi+rcx-8], r9
    mov qword ptr [rsi+rcx-16], r10
    sub rcx, 16
2706: // .under_16_left
    test r8b, 8
    je 2707f // .under_8_left
    mov r9, qword ptr [rdi+rcx-8]
    mov qword ptr [rsi+rcx-8], r9
    sub rcx, 8
2707: // .under_8_left
    ret
9: 2799:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_jbyte_fill
2800:
    endbr64
2801: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
2802: // .any_size
    mov r8, rdx
    xor ecx, ecx
    sub r8, 32
    jb 2804f // .under_32_left
.balign 32
2803: // .turn
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    mov qword ptr [rsi+rcx+16], rdi
    mov qword ptr [rsi+rcx+24], rdi
    add rcx, 32
    sub r8, 32
    jae 2803b // .turn
2804: // .under_32_left
    test r8b, 16
    je 2805f // .under_16_left
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    add rcx, 16
2805: // .under_16_left
    test r8b, 8
    je 2806f // .under_8_left
    mov qword ptr [rsi+rcx], rdi
    add rcx, 8
2806: // .under_8_left
    test r8b, 4
    je 2807f // .under_4_left
    mov dword ptr [rsi+rcx], edi
    add rcx, 4
2807: // .under_4_left
    test r8b, 2
    je 2808f // .under_2_left
    mov word ptr [rsi+rcx], di
    add rcx, 2
2808: // .under_2_left
    test r8b, 1
    je 2809f // .under_1_left
    mov byte ptr [rsi+rcx], dil
    add rcx, 1
2809: // .under_1_left
    ret
9: 2899:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_jshort_fill
2900:
    endbr64
2901: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
2902: // .any_size
    mov r8, rdx
    xor ecx, ecx
    lea r9d, [rsi+rcx]
    test r9b, 2
    je 2903f // .aligned_to_4
    cmp r8, 2
    jb 2903f // .aligned_to_4
    sub r8, 2
    mov word ptr [rsi+rcx], di
    add rcx, 2
2903: // .aligned_to_4
    lea r9d, [rsi+rcx]
    test r9b, 4
    je 2904f // .aligned_to_8
    cmp r8, 4
    jb 2904f // .aligned_to_8
    sub r8, 4
    mov dword ptr [rsi+rcx], edi
    add rcx, 4
2904: // .aligned_to_8
    sub r8, 32
    jb 2906f // .under_32_left
.balign 32
2905: // .turn
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    mov qword ptr [rsi+rcx+16], rdi
    mov qword ptr [rsi+rcx+24], rdi
    add rcx, 32
    sub r8, 32
    jae 2905b // .turn
2906: // .under_32_left
    test r8b, 16
    je 2907f // .under_16_left
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    add rcx, 16
2907: // .under_16_left
    test r8b, 8
    je 2908f // .under_8_left
    mov qword ptr [rsi+rcx], rdi
    add rcx, 8
2908: // .under_8_left
    test r8b, 4
    je 2909f // .under_4_left
    mov dword ptr [rsi+rcx], edi
    add rcx, 4
2909: // .under_4_left
    test r8b, 2
    je 2910f // .under_2_left
    mov word ptr [rsi+rcx], di
    add rcx, 2
2910: // .under_2_left
    ret
9: 2999:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_jint_fill
3000:
    endbr64
3001: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
3002: // .any_size
    mov r8, rdx
    xor ecx, ecx
    lea r9d, [rsi+rcx]
    test r9b, 4
    je 3003f // .aligned_to_8
    cmp r8, 4
    jb 3003f // .aligned_to_8
    sub r8, 4
    mov dword ptr [rsi+rcx], edi
    add rcx, 4
3003: // .aligned_to_8
    sub r8, 32
    jb 3005f // .under_32_left
.balign 32
3004: // .turn
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    mov qword ptr [rsi+rcx+16], rdi
    mov qword ptr [rsi+rcx+24], rdi
    add rcx, 32
    sub r8, 32
    jae 3004b // .turn
3005: // .under_32_left
    test r8b, 16
    je 3006f // .under_16_left
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    add rcx, 16
3006: // .under_16_left
    test r8b, 8
    je 3007f // .under_8_left
    mov qword ptr [rsi+rcx], rdi
    add rcx, 8
3007: // .under_8_left
    test r8b, 4
    je 3008f // .under_4_left
    mov dword ptr [rsi+rcx], edi
    add rcx, 4
3008: // .under_4_left
    ret
9: 3099:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_jlong_fill
3100:
    endbr64
3101: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
3102: // .any_size
    mov r8, rdx
    xor ecx, ecx
    sub r8, 32
    jb 3104f // .under_32_left
.balign 32
3103: // .turn
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    mov qword ptr [rsi+rcx+16], rdi
    mov qword ptr [rsi+rcx+24], rdi
    add rcx, 32
    sub r8, 32
    jae 3103b // .turn
3104: // .under_32_left
    test r8b, 16
    je 3105f // .under_16_left
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    add rcx, 16
3105: // .under_16_left
    test r8b, 8
    je 3106f // .under_8_left
    mov qword ptr [rsi+rcx], rdi
    add rcx, 8
3106: // .under_8_left
    ret
9: 3199:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_unsafe_arraycopy
3200:
    endbr64
3201: // .entered
    xor eax, eax
    mov ecx, esi
    or ecx, edx
    or ecx, edi
    test cl, 7
    je 2702b // jlong_arraycopy.any_size
    test cl, 3
    je 2502b // jint_arraycopy.any_size
    test cl, 1
    je 2302b // jshort_arraycopy.any_size
    jmp 2102b // jbyte_arraycopy.any_size
9: 3299:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_unsafe_setmemory
3300:
    endbr64
3301: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    mov ecx, esi
    or ecx, edx
    test cl, 7
    je 3102b // jlong_fill.any_size
    test cl, 3
    je 3002b // jint_fill.any_size
    test cl, 1
    je 2902b // jshort_fill.any_size
    jmp 2802b // jbyte_fill.any_size
9: 3399:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_memmove
3400:
    endbr64
3401: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    jmp 2102b // jbyte_arraycopy.any_size
9: 3499:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub scalar_memset
3500:
    endbr64
3501: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    jmp 2802b // jbyte_fill.any_size
9: 3599:
arraycopy_end_stub

arraycopy_end
.purgem arraycopy_begin
.purgem arraycopy_stub
.purgem arraycopy_end_stub
.purgem arraycopy_end
