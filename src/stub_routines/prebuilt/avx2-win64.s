// The avx2 stubs for the win64 ABI, as the generator emits them.

.balign 64, 0xCC
.globl {jbyte_disjoint_arraycopy}
{jbyte_disjoint_arraycopy}:
200:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
201: // .entered
    xor eax, eax
    cmp rdx, 16
    ja 205f // .longer
    cmp edx, 3
    jbe 203f // .bytes_0_to_3
202: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8d, edx
    sub r8d, ecx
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
.balign 16, 0xCC
203: // .bytes_0_to_3
    test edx, edx
    je 204f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
204: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
205: // .longer
    cmp rdx, 192
    ja 209f // .bytes_above_192
    cmp edx, 128
    ja 208f // .bytes_129_to_192
    cmp edx, 64
    ja 207f // .bytes_65_to_128
206: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmm0, xmmword ptr [rdi+rdx-16]
    vmovdqu xmm1, xmmword ptr [rdi+r8-16]
    vmovdqu xmm2, xmmword ptr [rdi+rcx]
    vmovdqu xmm3, xmmword ptr [rdi]
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm1
    vmovdqu xmmword ptr [rsi+rcx], xmm2
    vmovdqu xmmword ptr [rsi], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
207: // .bytes_65_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
208: // .bytes_129_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
209: // .bytes_above_192
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 512
    jae 210f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 210f // .forward
    cmp rdx, 16777216
    jb 227f // jbyte_arraycopy.backward
210: // .forward
    mov ecx, esi
    not ecx
    and ecx, 31
    inc ecx
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 213f // .forward_last_turn
    cmp rdx, 16777216
    jae 214f // .huge
211: // .cached
.balign 32
212: // .forward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymmword ptr [rsi+rcx+64], ymm2
    vmovdqu ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 212b // .forward_turn
213: // .forward_last_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-128]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm1
    vmovdqu ymmword ptr [rsi+rdx-128], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
214: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 211b // .cached
215: // .non_temporal
    sfence
.balign 32
216: // .non_temporal_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm1
    vmovntdq ymmword ptr [rsi+rcx+64], ymm2
    vmovntdq ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 216b // .non_temporal_turn
    sfence
    jmp 213b // .forward_last_turn

.balign 64, 0xCC
.globl {jbyte_arraycopy}
{jbyte_arraycopy}:
217:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
218: // .entered
    xor eax, eax
    cmp rdx, 16
    ja 222f // .longer
    cmp edx, 3
    jbe 220f // .bytes_0_to_3
219: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8d, edx
    sub r8d, ecx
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
.balign 16, 0xCC
220: // .bytes_0_to_3
    test edx, edx
    je 221f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
221: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
222: // .longer
    cmp rdx, 192
    ja 226f // .bytes_above_192
    cmp edx, 128
    ja 225f // .bytes_129_to_192
    cmp edx, 64
    ja 224f // .bytes_65_to_128
223: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmm0, xmmword ptr [rdi+rdx-16]
    vmovdqu xmm1, xmmword ptr [rdi+r8-16]
    vmovdqu xmm2, xmmword ptr [rdi+rcx]
    vmovdqu xmm3, xmmword ptr [rdi]
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm1
    vmovdqu xmmword ptr [rsi+rcx], xmm2
    vmovdqu xmmword ptr [rsi], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
224: // .bytes_65_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
225: // .bytes_129_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
226: // .bytes_above_192
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 209b // jbyte_disjoint_arraycopy.bytes_above_192
227: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 229f // .backward_last_turn
.balign 32
228: // .backward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm3, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymmword ptr [rsi+rcx-96], ymm2
    vmovdqu ymmword ptr [rsi+rcx-128], ymm3
    sub rcx, 128
    cmp rcx, 256
    ja 228b // .backward_turn
229: // .backward_last_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+96]
    vmovdqu ymm3, ymmword ptr [rdi+64]
    vmovdqu ymm4, ymmword ptr [rdi+32]
    vmovdqu ymm5, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-96], ymm0
    vmovdqu ymmword ptr [rsi+rcx-128], ymm1
    vmovdqu ymmword ptr [rsi+96], ymm2
    vmovdqu ymmword ptr [rsi+64], ymm3
    vmovdqu ymmword ptr [rsi+32], ymm4
    vmovdqu ymmword ptr [rsi], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jshort_disjoint_arraycopy}
{jshort_disjoint_arraycopy}:
230:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
231: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 235f // .longer
    cmp edx, 6
    jbe 233f // .bytes_0_to_6
232: // .bytes_8_to_32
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
233: // .bytes_0_to_6
    test edx, edx
    je 234f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
234: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
235: // .longer
    cmp rdx, 192
    ja 238f // .bytes_above_192
    cmp edx, 128
    ja 237f // .bytes_130_to_192
236: // .bytes_34_to_128
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+r8-32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx]
    vmovdqu ymm3, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm1
    vmovdqu ymmword ptr [rsi+rcx], ymm2
    vmovdqu ymmword ptr [rsi], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
237: // .bytes_130_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
238: // .bytes_above_192
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 512
    jae 239f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 239f // .forward
    cmp rdx, 16777216
    jb 255f // jshort_arraycopy.backward
239: // .forward
    mov ecx, esi
    not ecx
    and ecx, 31
    inc ecx
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 242f // .forward_last_turn
    cmp rdx, 16777216
    jae 243f // .huge
240: // .cached
.balign 32
241: // .forward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymmword ptr [rsi+rcx+64], ymm2
    vmovdqu ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 241b // .forward_turn
242: // .forward_last_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-128]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm1
    vmovdqu ymmword ptr [rsi+rdx-128], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
243: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 240b // .cached
244: // .non_temporal
    sfence
.balign 32
245: // .non_temporal_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm1
    vmovntdq ymmword ptr [rsi+rcx+64], ymm2
    vmovntdq ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 245b // .non_temporal_turn
    sfence
    jmp 242b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_arraycopy}
{jshort_arraycopy}:
246:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
247: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 251f // .longer
    cmp edx, 6
    jbe 249f // .bytes_0_to_6
248: // .bytes_8_to_32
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
249: // .bytes_0_to_6
    test edx, edx
    je 250f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
250: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
251: // .longer
    cmp rdx, 192
    ja 254f // .bytes_above_192
    cmp edx, 128
    ja 253f // .bytes_130_to_192
252: // .bytes_34_to_128
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+r8-32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx]
    vmovdqu ymm3, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm1
    vmovdqu ymmword ptr [rsi+rcx], ymm2
    vmovdqu ymmword ptr [rsi], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
253: // .bytes_130_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
254: // .bytes_above_192
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 238b // jshort_disjoint_arraycopy.bytes_above_192
255: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 257f // .backward_last_turn
.balign 32
256: // .backward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm3, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymmword ptr [rsi+rcx-96], ymm2
    vmovdqu ymmword ptr [rsi+rcx-128], ymm3
    sub rcx, 128
    cmp rcx, 256
    ja 256b // .backward_turn
257: // .backward_last_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+96]
    vmovdqu ymm3, ymmword ptr [rdi+64]
    vmovdqu ymm4, ymmword ptr [rdi+32]
    vmovdqu ymm5, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-96], ymm0
    vmovdqu ymmword ptr [rsi+rcx-128], ymm1
    vmovdqu ymmword ptr [rsi+96], ymm2
    vmovdqu ymmword ptr [rsi+64], ymm3
    vmovdqu ymmword ptr [rsi+32], ymm4
    vmovdqu ymmword ptr [rsi], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jint_disjoint_arraycopy}
{jint_disjoint_arraycopy}:
258:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
259: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 263f // .longer
    cmp edx, 12
    ja 262f // .bytes_16_to_64
260: // .bytes_0_to_12
    test edx, edx
    je 261f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
261: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
262: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmm0, xmmword ptr [rdi+rdx-16]
    vmovdqu xmm1, xmmword ptr [rdi+r8-16]
    vmovdqu xmm2, xmmword ptr [rdi+rcx]
    vmovdqu xmm3, xmmword ptr [rdi]
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm1
    vmovdqu xmmword ptr [rsi+rcx], xmm2
    vmovdqu xmmword ptr [rsi], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
263: // .longer
    cmp rdx, 192
    ja 266f // .bytes_above_192
    cmp edx, 128
    ja 265f // .bytes_132_to_192
264: // .bytes_68_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
265: // .bytes_132_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
266: // .bytes_above_192
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 512
    jae 267f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 267f // .forward
    cmp rdx, 16777216
    jb 283f // jint_arraycopy.backward
267: // .forward
    mov ecx, esi
    not ecx
    and ecx, 31
    inc ecx
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 270f // .forward_last_turn
    cmp rdx, 16777216
    jae 271f // .huge
268: // .cached
.balign 32
269: // .forward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymmword ptr [rsi+rcx+64], ymm2
    vmovdqu ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 269b // .forward_turn
270: // .forward_last_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-128]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm1
    vmovdqu ymmword ptr [rsi+rdx-128], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
271: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 268b // .cached
272: // .non_temporal
    sfence
.balign 32
273: // .non_temporal_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm1
    vmovntdq ymmword ptr [rsi+rcx+64], ymm2
    vmovntdq ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 273b // .non_temporal_turn
    sfence
    jmp 270b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_arraycopy}
{jint_arraycopy}:
274:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
275: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 279f // .longer
    cmp edx, 12
    ja 278f // .bytes_16_to_64
276: // .bytes_0_to_12
    test edx, edx
    je 277f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
277: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
278: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmm0, xmmword ptr [rdi+rdx-16]
    vmovdqu xmm1, xmmword ptr [rdi+r8-16]
    vmovdqu xmm2, xmmword ptr [rdi+rcx]
    vmovdqu xmm3, xmmword ptr [rdi]
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm1
    vmovdqu xmmword ptr [rsi+rcx], xmm2
    vmovdqu xmmword ptr [rsi], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
279: // .longer
    cmp rdx, 192
    ja 282f // .bytes_above_192
    cmp edx, 128
    ja 281f // .bytes_132_to_192
280: // .bytes_68_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
281: // .bytes_132_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
282: // .bytes_above_192
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 266b // jint_disjoint_arraycopy.bytes_above_192
283: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 285f // .backward_last_turn
.balign 32
284: // .backward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm3, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymmword ptr [rsi+rcx-96], ymm2
    vmovdqu ymmword ptr [rsi+rcx-128], ymm3
    sub rcx, 128
    cmp rcx, 256
    ja 284b // .backward_turn
285: // .backward_last_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+96]
    vmovdqu ymm3, ymmword ptr [rdi+64]
    vmovdqu ymm4, ymmword ptr [rdi+32]
    vmovdqu ymm5, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-96], ymm0
    vmovdqu ymmword ptr [rsi+rcx-128], ymm1
    vmovdqu ymmword ptr [rsi+96], ymm2
    vmovdqu ymmword ptr [rsi+64], ymm3
    vmovdqu ymmword ptr [rsi+32], ymm4
    vmovdqu ymmword ptr [rsi], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jlong_disjoint_arraycopy}
{jlong_disjoint_arraycopy}:
286:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
287: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 128
    ja 291f // .longer
    cmp edx, 24
    ja 290f // .bytes_32_to_128
288: // .bytes_0_to_24
    test edx, edx
    je 289f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
289: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
290: // .bytes_32_to_128
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+r8-32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx]
    vmovdqu ymm3, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm1
    vmovdqu ymmword ptr [rsi+rcx], ymm2
    vmovdqu ymmword ptr [rsi], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
291: // .longer
    cmp rdx, 192
    ja 293f // .bytes_above_192
292: // .bytes_136_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
293: // .bytes_above_192
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 512
    jae 294f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 294f // .forward
    cmp rdx, 16777216
    jb 309f // jlong_arraycopy.backward
294: // .forward
    mov ecx, esi
    not ecx
    and ecx, 31
    inc ecx
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 297f // .forward_last_turn
    cmp rdx, 16777216
    jae 298f // .huge
295: // .cached
.balign 32
296: // .forward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymmword ptr [rsi+rcx+64], ymm2
    vmovdqu ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 296b // .forward_turn
297: // .forward_last_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-128]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm1
    vmovdqu ymmword ptr [rsi+rdx-128], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
298: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 295b // .cached
299: // .non_temporal
    sfence
.balign 32
300: // .non_temporal_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm1
    vmovntdq ymmword ptr [rsi+rcx+64], ymm2
    vmovntdq ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 300b // .non_temporal_turn
    sfence
    jmp 297b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_arraycopy}
{jlong_arraycopy}:
301:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
302: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 128
    ja 306f // .longer
    cmp edx, 24
    ja 305f // .bytes_32_to_128
303: // .bytes_0_to_24
    test edx, edx
    je 304f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
304: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
305: // .bytes_32_to_128
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+r8-32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx]
    vmovdqu ymm3, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm1
    vmovdqu ymmword ptr [rsi+rcx], ymm2
    vmovdqu ymmword ptr [rsi], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
306: // .longer
    cmp rdx, 192
    ja 308f // .bytes_above_192
307: // .bytes_136_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
308: // .bytes_above_192
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 293b // jlong_disjoint_arraycopy.bytes_above_192
309: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 311f // .backward_last_turn
.balign 32
310: // .backward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm3, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymmword ptr [rsi+rcx-96], ymm2
    vmovdqu ymmword ptr [rsi+rcx-128], ymm3
    sub rcx, 128
    cmp rcx, 256
    ja 310b // .backward_turn
311: // .backward_last_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+96]
    vmovdqu ymm3, ymmword ptr [rdi+64]
    vmovdqu ymm4, ymmword ptr [rdi+32]
    vmovdqu ymm5, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-96], ymm0
    vmovdqu ymmword ptr [rsi+rcx-128], ymm1
    vmovdqu ymmword ptr [rsi+96], ymm2
    vmovdqu ymmword ptr [rsi+64], ymm3
    vmovdqu ymmword ptr [rsi+32], ymm4
    vmovdqu ymmword ptr [rsi], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jbyte_fill}
{jbyte_fill}:
312:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
313: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 16
    ja 317f // .longer
    cmp edx, 3
    jbe 315f // .bytes_0_to_3
314: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8d, edx
    sub r8d, ecx
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+r8-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
315: // .bytes_0_to_3
    test edx, edx
    je 316f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
316: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
317: // .longer
    cmp rdx, 192
    ja 321f // .bytes_above_192
    cmp edx, 128
    ja 320f // .bytes_129_to_192
    cmp edx, 64
    ja 319f // .bytes_65_to_128
318: // .bytes_17_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
319: // .bytes_65_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
320: // .bytes_129_to_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
321: // .bytes_above_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    mov ecx, esi
    not ecx
    and ecx, 31
    inc ecx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 324f // .forward_last_turn
    cmp rdx, 16777216
    jae 325f // .huge
322: // .cached
.balign 32
323: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 323b // .forward_turn
324: // .forward_last_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-128], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
325: // .huge
326: // .non_temporal
    sfence
.balign 32
327: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 327b // .non_temporal_turn
    sfence
    jmp 324b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_fill}
{jshort_fill}:
328:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
329: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 333f // .longer
    cmp edx, 6
    jbe 331f // .bytes_0_to_6
330: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
331: // .bytes_0_to_6
    test edx, edx
    je 332f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
332: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
333: // .longer
    cmp rdx, 192
    ja 336f // .bytes_above_192
    cmp edx, 128
    ja 335f // .bytes_130_to_192
334: // .bytes_34_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
335: // .bytes_130_to_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
336: // .bytes_above_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    mov ecx, esi
    not ecx
    and ecx, 31
    inc ecx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 339f // .forward_last_turn
    cmp rdx, 16777216
    jae 340f // .huge
337: // .cached
.balign 32
338: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 338b // .forward_turn
339: // .forward_last_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-128], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
340: // .huge
341: // .non_temporal
    sfence
.balign 32
342: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 342b // .non_temporal_turn
    sfence
    jmp 339b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_fill}
{jint_fill}:
343:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
344: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 348f // .longer
    cmp edx, 12
    ja 347f // .bytes_16_to_64
345: // .bytes_0_to_12
    test edx, edx
    je 346f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
346: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
347: // .bytes_16_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
348: // .longer
    cmp rdx, 192
    ja 351f // .bytes_above_192
    cmp edx, 128
    ja 350f // .bytes_132_to_192
349: // .bytes_68_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
350: // .bytes_132_to_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
351: // .bytes_above_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    mov ecx, esi
    not ecx
    and ecx, 31
    inc ecx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 354f // .forward_last_turn
    cmp rdx, 16777216
    jae 355f // .huge
352: // .cached
.balign 32
353: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 353b // .forward_turn
354: // .forward_last_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-128], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
355: // .huge
356: // .non_temporal
    sfence
.balign 32
357: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 357b // .non_temporal_turn
    sfence
    jmp 354b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_fill}
{jlong_fill}:
358:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
359: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 128
    ja 363f // .longer
    cmp edx, 24
    ja 362f // .bytes_32_to_128
360: // .bytes_0_to_24
    test edx, edx
    je 361f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
361: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
362: // .bytes_32_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
363: // .longer
    cmp rdx, 192
    ja 365f // .bytes_above_192
364: // .bytes_136_to_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
365: // .bytes_above_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    mov ecx, esi
    not ecx
    and ecx, 31
    inc ecx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 368f // .forward_last_turn
    cmp rdx, 16777216
    jae 369f // .huge
366: // .cached
.balign 32
367: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 367b // .forward_turn
368: // .forward_last_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-128], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
369: // .huge
370: // .non_temporal
    sfence
.balign 32
371: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 371b // .non_temporal_turn
    sfence
    jmp 368b // .forward_last_turn

.balign 64, 0xCC
.globl {unsafe_arraycopy}
{unsafe_arraycopy}:
372:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
373: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 222b // jbyte_arraycopy.longer
    cmp edx, 15
    ja 375f // .bytes_16_to_64
374: // .bytes_0_to_15
    lea rcx, [rsp+24]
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
    lea rcx, [rsp+32]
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
375: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmm0, xmmword ptr [rdi+rdx-16]
    vmovdqu xmm1, xmmword ptr [rdi+r8-16]
    vmovdqu xmm2, xmmword ptr [rdi+rcx]
    vmovdqu xmm3, xmmword ptr [rdi]
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm1
    vmovdqu xmmword ptr [rsi+rcx], xmm2
    vmovdqu xmmword ptr [rsi], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {unsafe_setmemory}
{unsafe_setmemory}:
376:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
377: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 317b // jbyte_fill.longer
    cmp edx, 15
    ja 379f // .bytes_16_to_64
378: // .bytes_0_to_15
    lea rcx, [rsp+32]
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
379: // .bytes_16_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {memmove}
{memmove}:
380:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
381: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 16
    ja 222b // jbyte_arraycopy.longer
    cmp edx, 3
    jbe 383f // .bytes_0_to_3
382: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8d, edx
    sub r8d, ecx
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
.balign 16, 0xCC
383: // .bytes_0_to_3
    test edx, edx
    je 384f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
384: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {memset}
{memset}:
385:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
386: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 16
    ja 317b // jbyte_fill.longer
    cmp edx, 3
    jbe 388f // .bytes_0_to_3
387: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8d, edx
    sub r8d, ecx
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+r8-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 16, 0xCC
388: // .bytes_0_to_3
    test edx, edx
    je 389f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
389: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.globl {end}
{end}:
    int3
