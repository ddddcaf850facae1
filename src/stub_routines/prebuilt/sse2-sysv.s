// The sse2 stubs for the sysv ABI, as the generator emits them.

.balign 64, 0xCC
.globl {jbyte_disjoint_arraycopy}
{jbyte_disjoint_arraycopy}:
200:
    endbr64
201: // .entered
    xor eax, eax
    cmp rdx, 32
    ja 204f // .longer
    cmp edx, 3
    jbe 203f // .bytes_0_to_3
202: // .bytes_4_to_32
    lea r11, [rsp-56]
    mov rcx, rsi
    cmp edx, 8
    cmovb rsi, r11
    cmovae rcx, r11
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi]
    mov dword ptr [rcx+rdx-4], r9d
    mov dword ptr [rcx], r10d
    lea r11, [rsp-112]
    cmovb rdi, r11
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+r8-8]
    mov r11, qword ptr [rdi+rcx]
    mov rdi, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+r8-8], r10
    mov qword ptr [rsi+rcx], r11
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
203: // .bytes_0_to_3
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
    ret
.balign 64, 0xCC
204: // .longer
    cmp rdx, 128
    ja 207f // .bytes_above_128
    cmp edx, 64
    ja 206f // .bytes_65_to_128
205: // .bytes_33_to_64
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+rdx-32]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+rdx-32], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
206: // .bytes_65_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
207: // .bytes_above_128
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jae 208f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 208f // .forward
    cmp rdx, 16777216
    jb 223f // jbyte_arraycopy.backward
208: // .forward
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
    jge 211f // .forward_last_turn
    cmp rdx, 16777216
    jae 212f // .huge
209: // .cached
.balign 32
210: // .forward_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 210b // .forward_turn
211: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmm4, xmmword ptr [rdi+r8-48]
    movups xmm5, xmmword ptr [rdi+r8-32]
    movups xmm6, xmmword ptr [rdi+r8-16]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    movups xmmword ptr [rsi+r8-48], xmm4
    movups xmmword ptr [rsi+r8-32], xmm5
    movups xmmword ptr [rsi+r8-16], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
212: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 209b // .cached
213: // .non_temporal
    sfence
.balign 32
214: // .non_temporal_turn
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
    jl 214b // .non_temporal_turn
    sfence
    jmp 211b // .forward_last_turn

.balign 64, 0xCC
.globl {jbyte_arraycopy}
{jbyte_arraycopy}:
215:
    endbr64
216: // .entered
    xor eax, eax
    cmp rdx, 32
    ja 219f // .longer
    cmp edx, 3
    jbe 218f // .bytes_0_to_3
217: // .bytes_4_to_32
    lea r11, [rsp-56]
    mov rcx, rsi
    cmp edx, 8
    cmovb rsi, r11
    cmovae rcx, r11
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi]
    mov dword ptr [rcx+rdx-4], r9d
    mov dword ptr [rcx], r10d
    lea r11, [rsp-112]
    cmovb rdi, r11
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+r8-8]
    mov r11, qword ptr [rdi+rcx]
    mov rdi, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+r8-8], r10
    mov qword ptr [rsi+rcx], r11
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
218: // .bytes_0_to_3
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
    ret
.balign 64, 0xCC
219: // .longer
    cmp rdx, 128
    ja 222f // .bytes_above_128
    cmp edx, 64
    ja 221f // .bytes_65_to_128
220: // .bytes_33_to_64
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+rdx-32]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+rdx-32], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
221: // .bytes_65_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
222: // .bytes_above_128
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 207b // jbyte_disjoint_arraycopy.bytes_above_128
223: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    cmp rcx, 128
    jbe 225f // .backward_last_turn
.balign 32
224: // .backward_turn
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    sub rcx, 64
    cmp rcx, 128
    ja 224b // .backward_turn
225: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmm4, xmmword ptr [rdi+r8+32]
    movups xmm5, xmmword ptr [rdi+r8+16]
    movups xmm6, xmmword ptr [rdi+r8]
    movups xmm7, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    movups xmmword ptr [rsi+r8+32], xmm4
    movups xmmword ptr [rsi+r8+16], xmm5
    movups xmmword ptr [rsi+r8], xmm6
    movups xmmword ptr [rsi], xmm7
    ret

.balign 64, 0xCC
.globl {jshort_disjoint_arraycopy}
{jshort_disjoint_arraycopy}:
226:
    endbr64
227: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 230f // .longer
    cmp edx, 6
    jbe 229f // .bytes_0_to_6
228: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+r8-8]
    mov r11, qword ptr [rdi+rcx]
    mov rdi, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+r8-8], r10
    mov qword ptr [rsi+rcx], r11
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
229: // .bytes_0_to_6
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
    ret
.balign 64, 0xCC
230: // .longer
    cmp rdx, 128
    ja 233f // .bytes_above_128
    cmp edx, 64
    ja 232f // .bytes_66_to_128
231: // .bytes_34_to_64
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+rdx-32]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+rdx-32], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
232: // .bytes_66_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
233: // .bytes_above_128
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jae 234f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 234f // .forward
    cmp rdx, 16777216
    jb 249f // jshort_arraycopy.backward
234: // .forward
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
    jge 237f // .forward_last_turn
    cmp rdx, 16777216
    jae 238f // .huge
235: // .cached
.balign 32
236: // .forward_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 236b // .forward_turn
237: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmm4, xmmword ptr [rdi+r8-48]
    movups xmm5, xmmword ptr [rdi+r8-32]
    movups xmm6, xmmword ptr [rdi+r8-16]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    movups xmmword ptr [rsi+r8-48], xmm4
    movups xmmword ptr [rsi+r8-32], xmm5
    movups xmmword ptr [rsi+r8-16], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
238: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 235b // .cached
239: // .non_temporal
    sfence
.balign 32
240: // .non_temporal_turn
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
    jl 240b // .non_temporal_turn
    sfence
    jmp 237b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_arraycopy}
{jshort_arraycopy}:
241:
    endbr64
242: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 245f // .longer
    cmp edx, 6
    jbe 244f // .bytes_0_to_6
243: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+r8-8]
    mov r11, qword ptr [rdi+rcx]
    mov rdi, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+r8-8], r10
    mov qword ptr [rsi+rcx], r11
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
244: // .bytes_0_to_6
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
    ret
.balign 64, 0xCC
245: // .longer
    cmp rdx, 128
    ja 248f // .bytes_above_128
    cmp edx, 64
    ja 247f // .bytes_66_to_128
246: // .bytes_34_to_64
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+rdx-32]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+rdx-32], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
247: // .bytes_66_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
248: // .bytes_above_128
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 233b // jshort_disjoint_arraycopy.bytes_above_128
249: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    cmp rcx, 128
    jbe 251f // .backward_last_turn
.balign 32
250: // .backward_turn
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    sub rcx, 64
    cmp rcx, 128
    ja 250b // .backward_turn
251: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmm4, xmmword ptr [rdi+r8+32]
    movups xmm5, xmmword ptr [rdi+r8+16]
    movups xmm6, xmmword ptr [rdi+r8]
    movups xmm7, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    movups xmmword ptr [rsi+r8+32], xmm4
    movups xmmword ptr [rsi+r8+16], xmm5
    movups xmmword ptr [rsi+r8], xmm6
    movups xmmword ptr [rsi], xmm7
    ret

.balign 64, 0xCC
.globl {jint_disjoint_arraycopy}
{jint_disjoint_arraycopy}:
252:
    endbr64
253: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 256f // .longer
    cmp edx, 12
    ja 255f // .bytes_16_to_64
254: // .bytes_0_to_12
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
    ret
.balign 64, 0xCC
255: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
256: // .longer
    cmp rdx, 128
    ja 258f // .bytes_above_128
257: // .bytes_68_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
258: // .bytes_above_128
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jae 259f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 259f // .forward
    cmp rdx, 16777216
    jb 273f // jint_arraycopy.backward
259: // .forward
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
    jge 262f // .forward_last_turn
    cmp rdx, 16777216
    jae 263f // .huge
260: // .cached
.balign 32
261: // .forward_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 261b // .forward_turn
262: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmm4, xmmword ptr [rdi+r8-48]
    movups xmm5, xmmword ptr [rdi+r8-32]
    movups xmm6, xmmword ptr [rdi+r8-16]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    movups xmmword ptr [rsi+r8-48], xmm4
    movups xmmword ptr [rsi+r8-32], xmm5
    movups xmmword ptr [rsi+r8-16], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
263: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 260b // .cached
264: // .non_temporal
    sfence
.balign 32
265: // .non_temporal_turn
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
    jl 265b // .non_temporal_turn
    sfence
    jmp 262b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_arraycopy}
{jint_arraycopy}:
266:
    endbr64
267: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 270f // .longer
    cmp edx, 12
    ja 269f // .bytes_16_to_64
268: // .bytes_0_to_12
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
    ret
.balign 64, 0xCC
269: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
270: // .longer
    cmp rdx, 128
    ja 272f // .bytes_above_128
271: // .bytes_68_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
272: // .bytes_above_128
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 258b // jint_disjoint_arraycopy.bytes_above_128
273: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    cmp rcx, 128
    jbe 275f // .backward_last_turn
.balign 32
274: // .backward_turn
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    sub rcx, 64
    cmp rcx, 128
    ja 274b // .backward_turn
275: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmm4, xmmword ptr [rdi+r8+32]
    movups xmm5, xmmword ptr [rdi+r8+16]
    movups xmm6, xmmword ptr [rdi+r8]
    movups xmm7, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    movups xmmword ptr [rsi+r8+32], xmm4
    movups xmmword ptr [rsi+r8+16], xmm5
    movups xmmword ptr [rsi+r8], xmm6
    movups xmmword ptr [rsi], xmm7
    ret

.balign 64, 0xCC
.globl {jlong_disjoint_arraycopy}
{jlong_disjoint_arraycopy}:
276:
    endbr64
277: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 280f // .longer
    cmp edx, 24
    ja 279f // .bytes_32_to_64
278: // .bytes_0_to_24
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
    ret
.balign 64, 0xCC
279: // .bytes_32_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
280: // .longer
    cmp rdx, 128
    ja 282f // .bytes_above_128
281: // .bytes_72_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
282: // .bytes_above_128
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jae 283f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 283f // .forward
    cmp rdx, 16777216
    jb 297f // jlong_arraycopy.backward
283: // .forward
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
    jge 286f // .forward_last_turn
    cmp rdx, 16777216
    jae 287f // .huge
284: // .cached
.balign 32
285: // .forward_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 285b // .forward_turn
286: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmm4, xmmword ptr [rdi+r8-48]
    movups xmm5, xmmword ptr [rdi+r8-32]
    movups xmm6, xmmword ptr [rdi+r8-16]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    movups xmmword ptr [rsi+r8-48], xmm4
    movups xmmword ptr [rsi+r8-32], xmm5
    movups xmmword ptr [rsi+r8-16], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
287: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 284b // .cached
288: // .non_temporal
    sfence
.balign 32
289: // .non_temporal_turn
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
    jl 289b // .non_temporal_turn
    sfence
    jmp 286b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_arraycopy}
{jlong_arraycopy}:
290:
    endbr64
291: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 294f // .longer
    cmp edx, 24
    ja 293f // .bytes_32_to_64
292: // .bytes_0_to_24
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
    ret
.balign 64, 0xCC
293: // .bytes_32_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
294: // .longer
    cmp rdx, 128
    ja 296f // .bytes_above_128
295: // .bytes_72_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
296: // .bytes_above_128
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 282b // jlong_disjoint_arraycopy.bytes_above_128
297: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    cmp rcx, 128
    jbe 299f // .backward_last_turn
.balign 32
298: // .backward_turn
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    sub rcx, 64
    cmp rcx, 128
    ja 298b // .backward_turn
299: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmm4, xmmword ptr [rdi+r8+32]
    movups xmm5, xmmword ptr [rdi+r8+16]
    movups xmm6, xmmword ptr [rdi+r8]
    movups xmm7, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    movups xmmword ptr [rsi+r8+32], xmm4
    movups xmmword ptr [rsi+r8+16], xmm5
    movups xmmword ptr [rsi+r8], xmm6
    movups xmmword ptr [rsi], xmm7
    ret

.balign 64, 0xCC
.globl {jbyte_fill}
{jbyte_fill}:
300:
    endbr64
301: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 32
    ja 304f // .longer
    cmp edx, 3
    jbe 303f // .bytes_0_to_3
302: // .bytes_4_to_32
    lea r11, [rsp-56]
    mov rcx, rsi
    cmp edx, 8
    cmovb rsi, r11
    mov dword ptr [rcx+rdx-4], edi
    mov dword ptr [rcx], edi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
303: // .bytes_0_to_3
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
    ret
.balign 64, 0xCC
304: // .longer
    cmp rdx, 128
    ja 307f // .bytes_above_128
    cmp edx, 64
    ja 306f // .bytes_65_to_128
305: // .bytes_33_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
306: // .bytes_65_to_128
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+48], xmm0
    movups xmmword ptr [rsi+rdx-64], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
307: // .bytes_above_128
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
    jge 310f // .forward_last_turn
    cmp rdx, 16777216
    jae 311f // .huge
308: // .cached
.balign 32
309: // .forward_turn
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 309b // .forward_turn
310: // .forward_last_turn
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
    ret
.balign 64, 0xCC
311: // .huge
312: // .non_temporal
    sfence
.balign 32
313: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 313b // .non_temporal_turn
    sfence
    jmp 310b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_fill}
{jshort_fill}:
314:
    endbr64
315: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 318f // .longer
    cmp edx, 6
    jbe 317f // .bytes_0_to_6
316: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
317: // .bytes_0_to_6
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
    ret
.balign 64, 0xCC
318: // .longer
    cmp rdx, 128
    ja 321f // .bytes_above_128
    cmp edx, 64
    ja 320f // .bytes_66_to_128
319: // .bytes_34_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
320: // .bytes_66_to_128
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+48], xmm0
    movups xmmword ptr [rsi+rdx-64], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
321: // .bytes_above_128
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
    jge 324f // .forward_last_turn
    cmp rdx, 16777216
    jae 325f // .huge
322: // .cached
.balign 32
323: // .forward_turn
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 323b // .forward_turn
324: // .forward_last_turn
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
    ret
.balign 64, 0xCC
325: // .huge
326: // .non_temporal
    sfence
.balign 32
327: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 327b // .non_temporal_turn
    sfence
    jmp 324b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_fill}
{jint_fill}:
328:
    endbr64
329: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 32
    ja 332f // .longer
    cmp edx, 0
    jbe 331f // .bytes_0_to_0
330: // .bytes_4_to_32
    lea r11, [rsp-56]
    mov rcx, rsi
    cmp edx, 8
    cmovb rsi, r11
    mov dword ptr [rcx+rdx-4], edi
    mov dword ptr [rcx], edi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
331: // .bytes_0_to_0
    ret
.balign 64, 0xCC
332: // .longer
    cmp rdx, 128
    ja 335f // .bytes_above_128
    cmp edx, 64
    ja 334f // .bytes_68_to_128
333: // .bytes_36_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
334: // .bytes_68_to_128
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+48], xmm0
    movups xmmword ptr [rsi+rdx-64], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
335: // .bytes_above_128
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
    jge 338f // .forward_last_turn
    cmp rdx, 16777216
    jae 339f // .huge
336: // .cached
.balign 32
337: // .forward_turn
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 337b // .forward_turn
338: // .forward_last_turn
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
    ret
.balign 64, 0xCC
339: // .huge
340: // .non_temporal
    sfence
.balign 32
341: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 341b // .non_temporal_turn
    sfence
    jmp 338b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_fill}
{jlong_fill}:
342:
    endbr64
343: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 346f // .longer
    cmp edx, 24
    ja 345f // .bytes_32_to_64
344: // .bytes_0_to_24
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
345: // .bytes_32_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
346: // .longer
    cmp rdx, 128
    ja 348f // .bytes_above_128
347: // .bytes_72_to_128
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+48], xmm0
    movups xmmword ptr [rsi+rdx-64], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
348: // .bytes_above_128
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
    jge 351f // .forward_last_turn
    cmp rdx, 16777216
    jae 352f // .huge
349: // .cached
.balign 32
350: // .forward_turn
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 350b // .forward_turn
351: // .forward_last_turn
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
    ret
.balign 64, 0xCC
352: // .huge
353: // .non_temporal
    sfence
.balign 32
354: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 354b // .non_temporal_turn
    sfence
    jmp 351b // .forward_last_turn

.balign 64, 0xCC
.globl {unsafe_arraycopy}
{unsafe_arraycopy}:
355:
    endbr64
356: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 219b // jbyte_arraycopy.longer
    cmp edx, 15
    ja 358f // .bytes_16_to_64
357: // .bytes_0_to_15
    lea rcx, [rsp-112]
    mov r8, rdi
    test dl, 8
    cmove r8, rcx
    mov r9, qword ptr [r8]
    mov r8d, edx
    and r8d, -8
    add r8, rdi
    test dl, 4
    cmove r8, rcx
    mov r10d, dword ptr [r8]
    mov r8d, edx
    and r8d, -4
    add r8, rdi
    test dl, 2
    cmove r8, rcx
    movzx r11d, word ptr [r8]
    lea r8, [rdi+rdx-1]
    test dl, 1
    cmove r8, rcx
    movzx edi, byte ptr [r8]
    lea rcx, [rsp-56]
    mov r8, rsi
    test dl, 8
    cmove r8, rcx
    mov qword ptr [r8], r9
    mov r8d, edx
    and r8d, -8
    add r8, rsi
    test dl, 4
    cmove r8, rcx
    mov dword ptr [r8], r10d
    mov r8d, edx
    and r8d, -4
    add r8, rsi
    test dl, 2
    cmove r8, rcx
    mov word ptr [r8], r11w
    lea r8, [rsi+rdx-1]
    test dl, 1
    cmove r8, rcx
    mov byte ptr [r8], dil
    ret
.balign 64, 0xCC
358: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret

.balign 64, 0xCC
.globl {unsafe_setmemory}
{unsafe_setmemory}:
359:
    endbr64
360: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 304b // jbyte_fill.longer
    cmp edx, 15
    ja 362f // .bytes_16_to_64
361: // .bytes_0_to_15
    lea rcx, [rsp-56]
    mov r8, rsi
    test dl, 8
    cmove r8, rcx
    mov qword ptr [r8], rdi
    mov r8d, edx
    and r8d, -8
    add r8, rsi
    test dl, 4
    cmove r8, rcx
    mov dword ptr [r8], edi
    mov r8d, edx
    and r8d, -4
    add r8, rsi
    test dl, 2
    cmove r8, rcx
    mov word ptr [r8], di
    lea r8, [rsi+rdx-1]
    test dl, 1
    cmove r8, rcx
    mov byte ptr [r8], dil
    ret
.balign 64, 0xCC
362: // .bytes_16_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret

.balign 64, 0xCC
.globl {memmove}
{memmove}:
363:
    endbr64
364: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 32
    ja 219b // jbyte_arraycopy.longer
    cmp edx, 3
    jbe 366f // .bytes_0_to_3
365: // .bytes_4_to_32
    lea r11, [rsp-56]
    mov rcx, rsi
    cmp edx, 8
    cmovb rsi, r11
    cmovae rcx, r11
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi]
    mov dword ptr [rcx+rdx-4], r9d
    mov dword ptr [rcx], r10d
    lea r11, [rsp-112]
    cmovb rdi, r11
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+r8-8]
    mov r11, qword ptr [rdi+rcx]
    mov rdi, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+r8-8], r10
    mov qword ptr [rsi+rcx], r11
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
366: // .bytes_0_to_3
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
    ret

.balign 64, 0xCC
.globl {memset}
{memset}:
367:
    endbr64
368: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 32
    ja 304b // jbyte_fill.longer
    cmp edx, 3
    jbe 370f // .bytes_0_to_3
369: // .bytes_4_to_32
    lea r11, [rsp-56]
    mov rcx, rsi
    cmp edx, 8
    cmovb rsi, r11
    mov dword ptr [rcx+rdx-4], edi
    mov dword ptr [rcx], edi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
370: // .bytes_0_to_3
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
    ret

.globl {end}
{end}:
    int3
