// Stubs: jbyte_disjoint_arraycopy jbyte_arraycopy jshort_disjoint_arraycopy jshort_arraycopy jint_disjoint_arraycopy jint_arraycopy jlong_disjoint_arraycopy jlong_arraycopy jbyte_fill jshort_fill jint_fill jlong_fill unsafe_arraycopy unsafe_setmemory memmove memset.
// The sse2 stubs for the win64 ABI, as the generator emits them.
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
arraycopy_stub sse2_jbyte_disjoint_arraycopy
2000:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2001: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2006f // .longer
    cmp rdx, 16
    ja 2005f // .bytes_17_to_64
    cmp rdx, 3
    jbe 2003f // .bytes_0_to_3
2002: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+r8-4]
    mov r11d, dword ptr [rdi+rcx]
    mov edi, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+r8-4], r10d
    mov dword ptr [rsi+rcx], r11d
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2003: // .bytes_0_to_3
    test edx, edx
    je 2004f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
2004: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2005: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2006: // .longer
    cmp rdx, 96
    ja 2008f // .bytes_above_96
2007: // .bytes_65_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2008: // .bytes_above_96
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 2012f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2013f // .huge
2009: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2010: // .forward_turn
    movups xmm0, xmmword ptr [r9]
    movups xmm1, xmmword ptr [r9+16]
    movups xmm2, xmmword ptr [r9+32]
    movups xmm3, xmmword ptr [r9+48]
    add r9, 64
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm1
    movups xmmword ptr [rcx+32], xmm2
    movups xmmword ptr [rcx+48], xmm3
    add rcx, 64
.balign 32, , 9
2011: // .loop_test
    cmp rcx, r8
    jb 2010b // .forward_turn
    sub rcx, rsi
2012: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+r8-48]
    movups xmm3, xmmword ptr [rdi+r8-32]
    movups xmm4, xmmword ptr [rdi+r8-16]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmm0, xmmword ptr [rdi+rcx+32]
    movups xmm1, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm1
    movups xmmword ptr [rsi+r8-48], xmm2
    movups xmmword ptr [rsi+r8-32], xmm3
    movups xmmword ptr [rsi+r8-16], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2013: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2009b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2015f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2014f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2109f // jbyte_arraycopy.backward
    jmp 2009b // .cached
2014: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    lea rsi, [r9+rcx]
    mov rcx, r11
    rep movsq qword ptr [rdi], qword ptr [rsi]
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2012b // .forward_last_turn
2015: // .non_temporal
    sfence
.balign 32
2016: // .non_temporal_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm1
    movntps xmmword ptr [rsi+rcx+32], xmm2
    movntps xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 2016b // .non_temporal_turn
    sfence
    jmp 2012b // .forward_last_turn
9: 2099:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jbyte_arraycopy
2100:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2101: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2106f // .longer
    cmp rdx, 16
    ja 2105f // .bytes_17_to_64
    cmp rdx, 3
    jbe 2103f // .bytes_0_to_3
2102: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+r8-4]
    mov r11d, dword ptr [rdi+rcx]
    mov edi, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+r8-4], r10d
    mov dword ptr [rsi+rcx], r11d
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2103: // .bytes_0_to_3
    test edx, edx
    je 2104f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
2104: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2105: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2106: // .longer
    cmp rdx, 96
    ja 2108f // .bytes_above_96
2107: // .bytes_65_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2108: // .bytes_above_96
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2008b // jbyte_disjoint_arraycopy.bytes_above_96
2109: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    mov r8d, 128
    cmp rcx, r8
    jbe 2112f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2110: // .backward_turn
    movups xmm0, xmmword ptr [r9-16]
    movups xmm1, xmmword ptr [r9-32]
    movups xmm2, xmmword ptr [r9-48]
    movups xmm3, xmmword ptr [r9-64]
    add r9, -64
    movups xmmword ptr [rcx-16], xmm0
    movups xmmword ptr [rcx-32], xmm1
    movups xmmword ptr [rcx-48], xmm2
    movups xmmword ptr [rcx-64], xmm3
    add rcx, -64
.balign 32, , 9
2111: // .loop_test
    cmp rcx, r8
    ja 2110b // .backward_turn
    sub rcx, rsi
2112: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+r8+32]
    movups xmm3, xmmword ptr [rdi+r8+16]
    movups xmm4, xmmword ptr [rdi+r8]
    movups xmm5, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmm0, xmmword ptr [rdi+rcx-48]
    movups xmm1, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-48], xmm0
    movups xmmword ptr [rsi+rcx-64], xmm1
    movups xmmword ptr [rsi+r8+32], xmm2
    movups xmmword ptr [rsi+r8+16], xmm3
    movups xmmword ptr [rsi+r8], xmm4
    movups xmmword ptr [rsi], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 2199:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jshort_disjoint_arraycopy
2200:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2201: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2206f // .longer
    cmp rdx, 32
    ja 2205f // .bytes_34_to_64
    cmp rdx, 6
    jbe 2203f // .bytes_0_to_6
2202: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8, rdx
    sub r8, rcx
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+r8-8]
    mov r11, qword ptr [rdi+rcx]
    mov rdi, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+r8-8], r10
    mov qword ptr [rsi+rcx], r11
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2203: // .bytes_0_to_6
    test edx, edx
    je 2204f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
2204: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2205: // .bytes_34_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2206: // .longer
    cmp rdx, 96
    ja 2208f // .bytes_above_96
2207: // .bytes_66_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2208: // .bytes_above_96
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 2212f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2213f // .huge
2209: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2210: // .forward_turn
    movups xmm0, xmmword ptr [r9]
    movups xmm1, xmmword ptr [r9+16]
    movups xmm2, xmmword ptr [r9+32]
    movups xmm3, xmmword ptr [r9+48]
    add r9, 64
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm1
    movups xmmword ptr [rcx+32], xmm2
    movups xmmword ptr [rcx+48], xmm3
    add rcx, 64
.balign 32, , 9
2211: // .loop_test
    cmp rcx, r8
    jb 2210b // .forward_turn
    sub rcx, rsi
2212: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+r8-48]
    movups xmm3, xmmword ptr [rdi+r8-32]
    movups xmm4, xmmword ptr [rdi+r8-16]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmm0, xmmword ptr [rdi+rcx+32]
    movups xmm1, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm1
    movups xmmword ptr [rsi+r8-48], xmm2
    movups xmmword ptr [rsi+r8-32], xmm3
    movups xmmword ptr [rsi+r8-16], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2213: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2209b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2215f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2214f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2309f // jshort_arraycopy.backward
    jmp 2209b // .cached
2214: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    lea rsi, [r9+rcx]
    mov rcx, r11
    rep movsq qword ptr [rdi], qword ptr [rsi]
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2212b // .forward_last_turn
2215: // .non_temporal
    sfence
.balign 32
2216: // .non_temporal_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm1
    movntps xmmword ptr [rsi+rcx+32], xmm2
    movntps xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 2216b // .non_temporal_turn
    sfence
    jmp 2212b // .forward_last_turn
9: 2299:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jshort_arraycopy
2300:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2301: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2306f // .longer
    cmp rdx, 32
    ja 2305f // .bytes_34_to_64
    cmp rdx, 6
    jbe 2303f // .bytes_0_to_6
2302: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8, rdx
    sub r8, rcx
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+r8-8]
    mov r11, qword ptr [rdi+rcx]
    mov rdi, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+r8-8], r10
    mov qword ptr [rsi+rcx], r11
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2303: // .bytes_0_to_6
    test edx, edx
    je 2304f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
2304: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2305: // .bytes_34_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2306: // .longer
    cmp rdx, 96
    ja 2308f // .bytes_above_96
2307: // .bytes_66_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2308: // .bytes_above_96
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2208b // jshort_disjoint_arraycopy.bytes_above_96
2309: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    mov r8d, 128
    cmp rcx, r8
    jbe 2312f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2310: // .backward_turn
    movups xmm0, xmmword ptr [r9-16]
    movups xmm1, xmmword ptr [r9-32]
    movups xmm2, xmmword ptr [r9-48]
    movups xmm3, xmmword ptr [r9-64]
    add r9, -64
    movups xmmword ptr [rcx-16], xmm0
    movups xmmword ptr [rcx-32], xmm1
    movups xmmword ptr [rcx-48], xmm2
    movups xmmword ptr [rcx-64], xmm3
    add rcx, -64
.balign 32, , 9
2311: // .loop_test
    cmp rcx, r8
    ja 2310b // .backward_turn
    sub rcx, rsi
2312: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+r8+32]
    movups xmm3, xmmword ptr [rdi+r8+16]
    movups xmm4, xmmword ptr [rdi+r8]
    movups xmm5, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmm0, xmmword ptr [rdi+rcx-48]
    movups xmm1, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-48], xmm0
    movups xmmword ptr [rsi+rcx-64], xmm1
    movups xmmword ptr [rsi+r8+32], xmm2
    movups xmmword ptr [rsi+r8+16], xmm3
    movups xmmword ptr [rsi+r8], xmm4
    movups xmmword ptr [rsi], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 2399:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jint_disjoint_arraycopy
2400:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2401: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 2405f // .longer
    cmp rdx, 12
    ja 2404f // .bytes_16_to_64
2402: // .bytes_0_to_12
    test edx, edx
    je 2403f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
2403: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2404: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2405: // .longer
    cmp rdx, 96
    ja 2407f // .bytes_above_96
2406: // .bytes_68_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2407: // .bytes_above_96
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 2411f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2412f // .huge
2408: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2409: // .forward_turn
    movups xmm0, xmmword ptr [r9]
    movups xmm1, xmmword ptr [r9+16]
    movups xmm2, xmmword ptr [r9+32]
    movups xmm3, xmmword ptr [r9+48]
    add r9, 64
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm1
    movups xmmword ptr [rcx+32], xmm2
    movups xmmword ptr [rcx+48], xmm3
    add rcx, 64
.balign 32, , 9
2410: // .loop_test
    cmp rcx, r8
    jb 2409b // .forward_turn
    sub rcx, rsi
2411: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+r8-48]
    movups xmm3, xmmword ptr [rdi+r8-32]
    movups xmm4, xmmword ptr [rdi+r8-16]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmm0, xmmword ptr [rdi+rcx+32]
    movups xmm1, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm1
    movups xmmword ptr [rsi+r8-48], xmm2
    movups xmmword ptr [rsi+r8-32], xmm3
    movups xmmword ptr [rsi+r8-16], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2412: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2408b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2414f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2413f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2508f // jint_arraycopy.backward
    jmp 2408b // .cached
2413: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    lea rsi, [r9+rcx]
    mov rcx, r11
    rep movsq qword ptr [rdi], qword ptr [rsi]
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2411b // .forward_last_turn
2414: // .non_temporal
    sfence
.balign 32
2415: // .non_temporal_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm1
    movntps xmmword ptr [rsi+rcx+32], xmm2
    movntps xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 2415b // .non_temporal_turn
    sfence
    jmp 2411b // .forward_last_turn
9: 2499:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jint_arraycopy
2500:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2501: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 2505f // .longer
    cmp rdx, 12
    ja 2504f // .bytes_16_to_64
2502: // .bytes_0_to_12
    test edx, edx
    je 2503f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
2503: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2504: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2505: // .longer
    cmp rdx, 96
    ja 2507f // .bytes_above_96
2506: // .bytes_68_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2507: // .bytes_above_96
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2407b // jint_disjoint_arraycopy.bytes_above_96
2508: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    mov r8d, 128
    cmp rcx, r8
    jbe 2511f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2509: // .backward_turn
    movups xmm0, xmmword ptr [r9-16]
    movups xmm1, xmmword ptr [r9-32]
    movups xmm2, xmmword ptr [r9-48]
    movups xmm3, xmmword ptr [r9-64]
    add r9, -64
    movups xmmword ptr [rcx-16], xmm0
    movups xmmword ptr [rcx-32], xmm1
    movups xmmword ptr [rcx-48], xmm2
    movups xmmword ptr [rcx-64], xmm3
    add rcx, -64
.balign 32, , 9
2510: // .loop_test
    cmp rcx, r8
    ja 2509b // .backward_turn
    sub rcx, rsi
2511: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+r8+32]
    movups xmm3, xmmword ptr [rdi+r8+16]
    movups xmm4, xmmword ptr [rdi+r8]
    movups xmm5, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmm0, xmmword ptr [rdi+rcx-48]
    movups xmm1, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-48], xmm0
    movups xmmword ptr [rsi+rcx-64], xmm1
    movups xmmword ptr [rsi+r8+32], xmm2
    movups xmmword ptr [rsi+r8+16], xmm3
    movups xmmword ptr [rsi+r8], xmm4
    movups xmmword ptr [rsi], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 2599:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jlong_disjoint_arraycopy
2600:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2601: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 2605f // .longer
    cmp rdx, 24
    ja 2604f // .bytes_32_to_64
2602: // .bytes_0_to_24
    test edx, edx
    je 2603f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
2603: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2604: // .bytes_32_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2605: // .longer
    cmp rdx, 96
    ja 2607f // .bytes_above_96
2606: // .bytes_72_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2607: // .bytes_above_96
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 2611f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2612f // .huge
2608: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2609: // .forward_turn
    movups xmm0, xmmword ptr [r9]
    movups xmm1, xmmword ptr [r9+16]
    movups xmm2, xmmword ptr [r9+32]
    movups xmm3, xmmword ptr [r9+48]
    add r9, 64
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm1
    movups xmmword ptr [rcx+32], xmm2
    movups xmmword ptr [rcx+48], xmm3
    add rcx, 64
.balign 32, , 9
2610: // .loop_test
    cmp rcx, r8
    jb 2609b // .forward_turn
    sub rcx, rsi
2611: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+r8-48]
    movups xmm3, xmmword ptr [rdi+r8-32]
    movups xmm4, xmmword ptr [rdi+r8-16]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmm0, xmmword ptr [rdi+rcx+32]
    movups xmm1, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm1
    movups xmmword ptr [rsi+r8-48], xmm2
    movups xmmword ptr [rsi+r8-32], xmm3
    movups xmmword ptr [rsi+r8-16], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2612: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2608b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2614f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2613f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2708f // jlong_arraycopy.backward
    jmp 2608b // .cached
2613: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    lea rsi, [r9+rcx]
    mov rcx, r11
    rep movsq qword ptr [rdi], qword ptr [rsi]
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2611b // .forward_last_turn
2614: // .non_temporal
    sfence
.balign 32
2615: // .non_temporal_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm1
    movntps xmmword ptr [rsi+rcx+32], xmm2
    movntps xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 2615b // .non_temporal_turn
    sfence
    jmp 2611b // .forward_last_turn
9: 2699:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jlong_arraycopy
2700:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2701: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 2705f // .longer
    cmp rdx, 24
    ja 2704f // .bytes_32_to_64
2702: // .bytes_0_to_24
    test edx, edx
    je 2703f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
2703: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2704: // .bytes_32_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2705: // .longer
    cmp rdx, 96
    ja 2707f // .bytes_above_96
2706: // .bytes_72_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2707: // .bytes_above_96
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2607b // jlong_disjoint_arraycopy.bytes_above_96
2708: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    mov r8d, 128
    cmp rcx, r8
    jbe 2711f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2709: // .backward_turn
    movups xmm0, xmmword ptr [r9-16]
    movups xmm1, xmmword ptr [r9-32]
    movups xmm2, xmmword ptr [r9-48]
    movups xmm3, xmmword ptr [r9-64]
    add r9, -64
    movups xmmword ptr [rcx-16], xmm0
    movups xmmword ptr [rcx-32], xmm1
    movups xmmword ptr [rcx-48], xmm2
    movups xmmword ptr [rcx-64], xmm3
    add rcx, -64
.balign 32, , 9
2710: // .loop_test
    cmp rcx, r8
    ja 2709b // .backward_turn
    sub rcx, rsi
2711: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+r8+32]
    movups xmm3, xmmword ptr [rdi+r8+16]
    movups xmm4, xmmword ptr [rdi+r8]
    movups xmm5, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmm0, xmmword ptr [rdi+rcx-48]
    movups xmm1, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-48], xmm0
    movups xmmword ptr [rsi+rcx-64], xmm1
    movups xmmword ptr [rsi+r8+32], xmm2
    movups xmmword ptr [rsi+r8+16], xmm3
    movups xmmword ptr [rsi+r8], xmm4
    movups xmmword ptr [rsi], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 2799:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jbyte_fill
2800:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2801: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 64
    ja 2806f // .longer
    cmp rdx, 16
    ja 2805f // .bytes_17_to_64
    cmp rdx, 3
    jbe 2803f // .bytes_0_to_3
2802: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+r8-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2803: // .bytes_0_to_3
    test edx, edx
    je 2804f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
2804: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2805: // .bytes_17_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2806: // .longer
    cmp rdx, 96
    ja 2808f // .bytes_above_96
2807: // .bytes_65_to_96
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2808: // .bytes_above_96
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 2812f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 2813f // .huge
2809: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
2810: // .forward_turn
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm0
    movups xmmword ptr [rcx+32], xmm0
    movups xmmword ptr [rcx+48], xmm0
    add rcx, 64
.balign 32, , 9
2811: // .loop_test
    cmp rcx, r8
    jb 2810b // .forward_turn
    sub rcx, rsi
2812: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    movups xmmword ptr [rsi+r8-48], xmm0
    movups xmmword ptr [rsi+r8-32], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2813: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 2815f // .non_temporal
2814: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    mov rcx, r11
    xchg r9, rax
    rep stosq qword ptr [rdi]
    xchg r9, rax
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2812b // .forward_last_turn
2815: // .non_temporal
    sfence
.balign 32
2816: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 2816b // .non_temporal_turn
    sfence
    jmp 2812b // .forward_last_turn
9: 2899:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jshort_fill
2900:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2901: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2906f // .longer
    cmp rdx, 32
    ja 2905f // .bytes_34_to_64
    cmp rdx, 6
    jbe 2903f // .bytes_0_to_6
2902: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8, rdx
    sub r8, rcx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2903: // .bytes_0_to_6
    test edx, edx
    je 2904f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
2904: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2905: // .bytes_34_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2906: // .longer
    cmp rdx, 96
    ja 2908f // .bytes_above_96
2907: // .bytes_66_to_96
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2908: // .bytes_above_96
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 2912f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 2913f // .huge
2909: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
2910: // .forward_turn
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm0
    movups xmmword ptr [rcx+32], xmm0
    movups xmmword ptr [rcx+48], xmm0
    add rcx, 64
.balign 32, , 9
2911: // .loop_test
    cmp rcx, r8
    jb 2910b // .forward_turn
    sub rcx, rsi
2912: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    movups xmmword ptr [rsi+r8-48], xmm0
    movups xmmword ptr [rsi+r8-32], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2913: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 2915f // .non_temporal
2914: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    mov rcx, r11
    xchg r9, rax
    rep stosq qword ptr [rdi]
    xchg r9, rax
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2912b // .forward_last_turn
2915: // .non_temporal
    sfence
.balign 32
2916: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 2916b // .non_temporal_turn
    sfence
    jmp 2912b // .forward_last_turn
9: 2999:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jint_fill
3000:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3001: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 3005f // .longer
    cmp rdx, 12
    ja 3004f // .bytes_16_to_64
3002: // .bytes_0_to_12
    test edx, edx
    je 3003f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
3003: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3004: // .bytes_16_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3005: // .longer
    cmp rdx, 96
    ja 3007f // .bytes_above_96
3006: // .bytes_68_to_96
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3007: // .bytes_above_96
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 3011f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 3012f // .huge
3008: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
3009: // .forward_turn
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm0
    movups xmmword ptr [rcx+32], xmm0
    movups xmmword ptr [rcx+48], xmm0
    add rcx, 64
.balign 32, , 9
3010: // .loop_test
    cmp rcx, r8
    jb 3009b // .forward_turn
    sub rcx, rsi
3011: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    movups xmmword ptr [rsi+r8-48], xmm0
    movups xmmword ptr [rsi+r8-32], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3012: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 3014f // .non_temporal
3013: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    mov rcx, r11
    xchg r9, rax
    rep stosq qword ptr [rdi]
    xchg r9, rax
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 3011b // .forward_last_turn
3014: // .non_temporal
    sfence
.balign 32
3015: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 3015b // .non_temporal_turn
    sfence
    jmp 3011b // .forward_last_turn
9: 3099:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jlong_fill
3100:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3101: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 3105f // .longer
    cmp rdx, 24
    ja 3104f // .bytes_32_to_64
3102: // .bytes_0_to_24
    test edx, edx
    je 3103f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
3103: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3104: // .bytes_32_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3105: // .longer
    cmp rdx, 96
    ja 3107f // .bytes_above_96
3106: // .bytes_72_to_96
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3107: // .bytes_above_96
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 3111f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 3112f // .huge
3108: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
3109: // .forward_turn
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm0
    movups xmmword ptr [rcx+32], xmm0
    movups xmmword ptr [rcx+48], xmm0
    add rcx, 64
.balign 32, , 9
3110: // .loop_test
    cmp rcx, r8
    jb 3109b // .forward_turn
    sub rcx, rsi
3111: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    movups xmmword ptr [rsi+r8-48], xmm0
    movups xmmword ptr [rsi+r8-32], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3112: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 3114f // .non_temporal
3113: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    mov rcx, r11
    xchg r9, rax
    rep stosq qword ptr [rdi]
    xchg r9, rax
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 3111b // .forward_last_turn
3114: // .non_temporal
    sfence
.balign 32
3115: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 3115b // .non_temporal_turn
    sfence
    jmp 3111b // .forward_last_turn
9: 3199:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_unsafe_arraycopy
3200:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3201: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2106b // jbyte_arraycopy.longer
    cmp rdx, 15
    ja 3210f // .bytes_16_to_64
    cmp rdx, 1
    jbe 3204f // .bytes_0_to_1
    cmp rdx, 3
    jbe 3206f // .bytes_2_to_3
    cmp rdx, 7
    jbe 3208f // .bytes_4_to_7
3202: // .bytes_8_to_15
    mov r9, qword ptr [rdi]
    cmp rdx, 8
    je 3203f // .first_move
    mov r10, qword ptr [rdi+rdx-8]
    mov qword ptr [rsi+rdx-8], r10
3203: // .first_move
    mov qword ptr [rsi], r9
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3204: // .bytes_0_to_1
    test edx, edx
    je 3205f // .empty
    movzx r9d, byte ptr [rdi]
    mov byte ptr [rsi], r9b
3205: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3206: // .bytes_2_to_3
    movzx r9d, word ptr [rdi]
    cmp rdx, 2
    je 3207f // .first_move.2
    movzx r10d, word ptr [rdi+rdx-2]
    mov word ptr [rsi+rdx-2], r10w
3207: // .first_move.2
    mov word ptr [rsi], r9w
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3208: // .bytes_4_to_7
    mov r9d, dword ptr [rdi]
    cmp rdx, 4
    je 3209f // .first_move.3
    mov r10d, dword ptr [rdi+rdx-4]
    mov dword ptr [rsi+rdx-4], r10d
3209: // .first_move.3
    mov dword ptr [rsi], r9d
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3210: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 3299:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_unsafe_setmemory
3300:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3301: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 2806b // jbyte_fill.longer
    cmp rdx, 15
    ja 3310f // .bytes_16_to_64
    cmp rdx, 1
    jbe 3304f // .bytes_0_to_1
    cmp rdx, 3
    jbe 3306f // .bytes_2_to_3
    cmp rdx, 7
    jbe 3308f // .bytes_4_to_7
3302: // .bytes_8_to_15
    cmp rdx, 8
    je 3303f // .first_move
    mov qword ptr [rsi+rdx-8], rdi
3303: // .first_move
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3304: // .bytes_0_to_1
    test edx, edx
    je 3305f // .empty
    mov byte ptr [rsi], dil
3305: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3306: // .bytes_2_to_3
    cmp rdx, 2
    je 3307f // .first_move.2
    mov word ptr [rsi+rdx-2], di
3307: // .first_move.2
    mov word ptr [rsi], di
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3308: // .bytes_4_to_7
    cmp rdx, 4
    je 3309f // .first_move.3
    mov dword ptr [rsi+rdx-4], edi
3309: // .first_move.3
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3310: // .bytes_16_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 3399:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_memmove
3400:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3401: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 64
    ja 2106b // jbyte_arraycopy.longer
    cmp rdx, 16
    ja 3405f // .bytes_17_to_64
    cmp rdx, 3
    jbe 3403f // .bytes_0_to_3
3402: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+r8-4]
    mov r11d, dword ptr [rdi+rcx]
    mov edi, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+r8-4], r10d
    mov dword ptr [rsi+rcx], r11d
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3403: // .bytes_0_to_3
    test edx, edx
    je 3404f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
3404: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3405: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 3499:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_memset
3500:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3501: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 64
    ja 2806b // jbyte_fill.longer
    cmp rdx, 16
    ja 3505f // .bytes_17_to_64
    cmp rdx, 3
    jbe 3503f // .bytes_0_to_3
3502: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+r8-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3503: // .bytes_0_to_3
    test edx, edx
    je 3504f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
3504: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3505: // .bytes_17_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 3599:
arraycopy_end_stub

arraycopy_end
.purgem arraycopy_begin
.purgem arraycopy_stub
.purgem arraycopy_end_stub
.purgem arraycopy_end
