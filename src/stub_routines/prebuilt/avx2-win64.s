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
    cmp rdx, 3
    jbe 203f // .bytes_0_to_3
202: // .bytes_4_to_16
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
.balign 64, 0xCC
205: // .longer
    cmp rdx, 192
    ja 209f // .bytes_above_192
    cmp rdx, 128
    ja 208f // .bytes_129_to_192
    cmp rdx, 64
    ja 207f // .bytes_65_to_128
206: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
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
.balign 64, 0xCC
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
.balign 64, 0xCC
209: // .bytes_above_192
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 217f // .aliased
210: // .forward
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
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
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+r8-96]
    vmovdqu ymm3, ymmword ptr [rdi+r8-64]
    vmovdqu ymm4, ymmword ptr [rdi+r8-32]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm1
    vmovdqu ymmword ptr [rsi+r8-96], ymm2
    vmovdqu ymmword ptr [rsi+r8-64], ymm3
    vmovdqu ymmword ptr [rsi+r8-32], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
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
217: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 210b // .forward
    cmp rdx, 16777216
    jb 228f // jbyte_arraycopy.backward
    jmp 210b // .forward

.balign 64, 0xCC
.globl {jbyte_arraycopy}
{jbyte_arraycopy}:
218:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
219: // .entered
    xor eax, eax
    cmp rdx, 16
    ja 223f // .longer
    cmp rdx, 3
    jbe 221f // .bytes_0_to_3
220: // .bytes_4_to_16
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
221: // .bytes_0_to_3
    test edx, edx
    je 222f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
222: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
223: // .longer
    cmp rdx, 192
    ja 227f // .bytes_above_192
    cmp rdx, 128
    ja 226f // .bytes_129_to_192
    cmp rdx, 64
    ja 225f // .bytes_65_to_128
224: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
225: // .bytes_65_to_128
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
.balign 64, 0xCC
226: // .bytes_129_to_192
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
.balign 64, 0xCC
227: // .bytes_above_192
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 209b // jbyte_disjoint_arraycopy.bytes_above_192
228: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 230f // .backward_last_turn
.balign 32
229: // .backward_turn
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
    ja 229b // .backward_turn
230: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+r8+64]
    vmovdqu ymm3, ymmword ptr [rdi+r8+32]
    vmovdqu ymm4, ymmword ptr [rdi+r8]
    vmovdqu ymm5, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-96], ymm0
    vmovdqu ymmword ptr [rsi+rcx-128], ymm1
    vmovdqu ymmword ptr [rsi+r8+64], ymm2
    vmovdqu ymmword ptr [rsi+r8+32], ymm3
    vmovdqu ymmword ptr [rsi+r8], ymm4
    vmovdqu ymmword ptr [rsi], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jshort_disjoint_arraycopy}
{jshort_disjoint_arraycopy}:
231:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
232: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 236f // .longer
    cmp rdx, 6
    jbe 234f // .bytes_0_to_6
233: // .bytes_8_to_32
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
234: // .bytes_0_to_6
    test edx, edx
    je 235f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
235: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
236: // .longer
    cmp rdx, 192
    ja 239f // .bytes_above_192
    cmp rdx, 128
    ja 238f // .bytes_130_to_192
237: // .bytes_34_to_128
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymm2, ymmword ptr [rdi+r8-32]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    vmovdqu ymmword ptr [rsi+r8-32], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
238: // .bytes_130_to_192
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
.balign 64, 0xCC
239: // .bytes_above_192
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 247f // .aliased
240: // .forward
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 243f // .forward_last_turn
    cmp rdx, 16777216
    jae 244f // .huge
241: // .cached
.balign 32
242: // .forward_turn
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
    jl 242b // .forward_turn
243: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+r8-96]
    vmovdqu ymm3, ymmword ptr [rdi+r8-64]
    vmovdqu ymm4, ymmword ptr [rdi+r8-32]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm1
    vmovdqu ymmword ptr [rsi+r8-96], ymm2
    vmovdqu ymmword ptr [rsi+r8-64], ymm3
    vmovdqu ymmword ptr [rsi+r8-32], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
244: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 241b // .cached
245: // .non_temporal
    sfence
.balign 32
246: // .non_temporal_turn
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
    jl 246b // .non_temporal_turn
    sfence
    jmp 243b // .forward_last_turn
247: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 240b // .forward
    cmp rdx, 16777216
    jb 257f // jshort_arraycopy.backward
    jmp 240b // .forward

.balign 64, 0xCC
.globl {jshort_arraycopy}
{jshort_arraycopy}:
248:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
249: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 253f // .longer
    cmp rdx, 6
    jbe 251f // .bytes_0_to_6
250: // .bytes_8_to_32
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
251: // .bytes_0_to_6
    test edx, edx
    je 252f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
252: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
253: // .longer
    cmp rdx, 192
    ja 256f // .bytes_above_192
    cmp rdx, 128
    ja 255f // .bytes_130_to_192
254: // .bytes_34_to_128
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymm2, ymmword ptr [rdi+r8-32]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    vmovdqu ymmword ptr [rsi+r8-32], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
255: // .bytes_130_to_192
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
.balign 64, 0xCC
256: // .bytes_above_192
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 239b // jshort_disjoint_arraycopy.bytes_above_192
257: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 259f // .backward_last_turn
.balign 32
258: // .backward_turn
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
    ja 258b // .backward_turn
259: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+r8+64]
    vmovdqu ymm3, ymmword ptr [rdi+r8+32]
    vmovdqu ymm4, ymmword ptr [rdi+r8]
    vmovdqu ymm5, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-96], ymm0
    vmovdqu ymmword ptr [rsi+rcx-128], ymm1
    vmovdqu ymmword ptr [rsi+r8+64], ymm2
    vmovdqu ymmword ptr [rsi+r8+32], ymm3
    vmovdqu ymmword ptr [rsi+r8], ymm4
    vmovdqu ymmword ptr [rsi], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jint_disjoint_arraycopy}
{jint_disjoint_arraycopy}:
260:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
261: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 265f // .longer
    cmp rdx, 12
    ja 264f // .bytes_16_to_64
262: // .bytes_0_to_12
    test edx, edx
    je 263f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
263: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
264: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
265: // .longer
    cmp rdx, 192
    ja 268f // .bytes_above_192
    cmp rdx, 128
    ja 267f // .bytes_132_to_192
266: // .bytes_68_to_128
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
.balign 64, 0xCC
267: // .bytes_132_to_192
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
.balign 64, 0xCC
268: // .bytes_above_192
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 276f // .aliased
269: // .forward
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 272f // .forward_last_turn
    cmp rdx, 16777216
    jae 273f // .huge
270: // .cached
.balign 32
271: // .forward_turn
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
    jl 271b // .forward_turn
272: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+r8-96]
    vmovdqu ymm3, ymmword ptr [rdi+r8-64]
    vmovdqu ymm4, ymmword ptr [rdi+r8-32]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm1
    vmovdqu ymmword ptr [rsi+r8-96], ymm2
    vmovdqu ymmword ptr [rsi+r8-64], ymm3
    vmovdqu ymmword ptr [rsi+r8-32], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
273: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 270b // .cached
274: // .non_temporal
    sfence
.balign 32
275: // .non_temporal_turn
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
    jl 275b // .non_temporal_turn
    sfence
    jmp 272b // .forward_last_turn
276: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 269b // .forward
    cmp rdx, 16777216
    jb 286f // jint_arraycopy.backward
    jmp 269b // .forward

.balign 64, 0xCC
.globl {jint_arraycopy}
{jint_arraycopy}:
277:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
278: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 282f // .longer
    cmp rdx, 12
    ja 281f // .bytes_16_to_64
279: // .bytes_0_to_12
    test edx, edx
    je 280f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
280: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
281: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
282: // .longer
    cmp rdx, 192
    ja 285f // .bytes_above_192
    cmp rdx, 128
    ja 284f // .bytes_132_to_192
283: // .bytes_68_to_128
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
.balign 64, 0xCC
284: // .bytes_132_to_192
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
.balign 64, 0xCC
285: // .bytes_above_192
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 268b // jint_disjoint_arraycopy.bytes_above_192
286: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 288f // .backward_last_turn
.balign 32
287: // .backward_turn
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
    ja 287b // .backward_turn
288: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+r8+64]
    vmovdqu ymm3, ymmword ptr [rdi+r8+32]
    vmovdqu ymm4, ymmword ptr [rdi+r8]
    vmovdqu ymm5, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-96], ymm0
    vmovdqu ymmword ptr [rsi+rcx-128], ymm1
    vmovdqu ymmword ptr [rsi+r8+64], ymm2
    vmovdqu ymmword ptr [rsi+r8+32], ymm3
    vmovdqu ymmword ptr [rsi+r8], ymm4
    vmovdqu ymmword ptr [rsi], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jlong_disjoint_arraycopy}
{jlong_disjoint_arraycopy}:
289:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
290: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 294f // .longer
    cmp rdx, 24
    ja 293f // .bytes_32_to_64
291: // .bytes_0_to_24
    test edx, edx
    je 292f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
292: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
293: // .bytes_32_to_64
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm1
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
294: // .longer
    cmp rdx, 192
    ja 297f // .bytes_above_192
    cmp rdx, 128
    ja 296f // .bytes_136_to_192
295: // .bytes_72_to_128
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
.balign 64, 0xCC
296: // .bytes_136_to_192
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
.balign 64, 0xCC
297: // .bytes_above_192
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 305f // .aliased
298: // .forward
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 301f // .forward_last_turn
    cmp rdx, 16777216
    jae 302f // .huge
299: // .cached
.balign 32
300: // .forward_turn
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
    jl 300b // .forward_turn
301: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+r8-96]
    vmovdqu ymm3, ymmword ptr [rdi+r8-64]
    vmovdqu ymm4, ymmword ptr [rdi+r8-32]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm1
    vmovdqu ymmword ptr [rsi+r8-96], ymm2
    vmovdqu ymmword ptr [rsi+r8-64], ymm3
    vmovdqu ymmword ptr [rsi+r8-32], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
302: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 299b // .cached
303: // .non_temporal
    sfence
.balign 32
304: // .non_temporal_turn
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
    jl 304b // .non_temporal_turn
    sfence
    jmp 301b // .forward_last_turn
305: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 298b // .forward
    cmp rdx, 16777216
    jb 315f // jlong_arraycopy.backward
    jmp 298b // .forward

.balign 64, 0xCC
.globl {jlong_arraycopy}
{jlong_arraycopy}:
306:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
307: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 311f // .longer
    cmp rdx, 24
    ja 310f // .bytes_32_to_64
308: // .bytes_0_to_24
    test edx, edx
    je 309f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
309: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
310: // .bytes_32_to_64
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm1
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
311: // .longer
    cmp rdx, 192
    ja 314f // .bytes_above_192
    cmp rdx, 128
    ja 313f // .bytes_136_to_192
312: // .bytes_72_to_128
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
.balign 64, 0xCC
313: // .bytes_136_to_192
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
.balign 64, 0xCC
314: // .bytes_above_192
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 297b // jlong_disjoint_arraycopy.bytes_above_192
315: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 317f // .backward_last_turn
.balign 32
316: // .backward_turn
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
    ja 316b // .backward_turn
317: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+r8+64]
    vmovdqu ymm3, ymmword ptr [rdi+r8+32]
    vmovdqu ymm4, ymmword ptr [rdi+r8]
    vmovdqu ymm5, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-96], ymm0
    vmovdqu ymmword ptr [rsi+rcx-128], ymm1
    vmovdqu ymmword ptr [rsi+r8+64], ymm2
    vmovdqu ymmword ptr [rsi+r8+32], ymm3
    vmovdqu ymmword ptr [rsi+r8], ymm4
    vmovdqu ymmword ptr [rsi], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jbyte_fill}
{jbyte_fill}:
318:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
319: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 16
    ja 323f // .longer
    cmp rdx, 3
    jbe 321f // .bytes_0_to_3
320: // .bytes_4_to_16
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
321: // .bytes_0_to_3
    test edx, edx
    je 322f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
322: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
323: // .longer
    cmp rdx, 192
    ja 327f // .bytes_above_192
    cmp rdx, 128
    ja 326f // .bytes_129_to_192
    cmp rdx, 64
    ja 325f // .bytes_65_to_128
324: // .bytes_17_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
325: // .bytes_65_to_128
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
.balign 64, 0xCC
326: // .bytes_129_to_192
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
.balign 64, 0xCC
327: // .bytes_above_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 330f // .forward_last_turn
    cmp rdx, 33554432
    jae 331f // .huge
328: // .cached
.balign 32
329: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 329b // .forward_turn
330: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    vmovdqu ymmword ptr [rsi+r8-96], ymm0
    vmovdqu ymmword ptr [rsi+r8-64], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
331: // .huge
332: // .non_temporal
    sfence
.balign 32
333: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 333b // .non_temporal_turn
    sfence
    jmp 330b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_fill}
{jshort_fill}:
334:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
335: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 339f // .longer
    cmp rdx, 6
    jbe 337f // .bytes_0_to_6
336: // .bytes_8_to_32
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
337: // .bytes_0_to_6
    test edx, edx
    je 338f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
338: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
339: // .longer
    cmp rdx, 192
    ja 342f // .bytes_above_192
    cmp rdx, 128
    ja 341f // .bytes_130_to_192
340: // .bytes_34_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
341: // .bytes_130_to_192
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
.balign 64, 0xCC
342: // .bytes_above_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 345f // .forward_last_turn
    cmp rdx, 33554432
    jae 346f // .huge
343: // .cached
.balign 32
344: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 344b // .forward_turn
345: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    vmovdqu ymmword ptr [rsi+r8-96], ymm0
    vmovdqu ymmword ptr [rsi+r8-64], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
346: // .huge
347: // .non_temporal
    sfence
.balign 32
348: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 348b // .non_temporal_turn
    sfence
    jmp 345b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_fill}
{jint_fill}:
349:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
350: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 354f // .longer
    cmp rdx, 12
    ja 353f // .bytes_16_to_64
351: // .bytes_0_to_12
    test edx, edx
    je 352f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
352: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
353: // .bytes_16_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
354: // .longer
    cmp rdx, 192
    ja 357f // .bytes_above_192
    cmp rdx, 128
    ja 356f // .bytes_132_to_192
355: // .bytes_68_to_128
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
.balign 64, 0xCC
356: // .bytes_132_to_192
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
.balign 64, 0xCC
357: // .bytes_above_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 360f // .forward_last_turn
    cmp rdx, 33554432
    jae 361f // .huge
358: // .cached
.balign 32
359: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 359b // .forward_turn
360: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    vmovdqu ymmword ptr [rsi+r8-96], ymm0
    vmovdqu ymmword ptr [rsi+r8-64], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
361: // .huge
362: // .non_temporal
    sfence
.balign 32
363: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 363b // .non_temporal_turn
    sfence
    jmp 360b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_fill}
{jlong_fill}:
364:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
365: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 128
    ja 369f // .longer
    cmp rdx, 24
    ja 368f // .bytes_32_to_128
366: // .bytes_0_to_24
    test edx, edx
    je 367f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
367: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
368: // .bytes_32_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
369: // .longer
    cmp rdx, 192
    ja 371f // .bytes_above_192
370: // .bytes_136_to_192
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
.balign 64, 0xCC
371: // .bytes_above_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 374f // .forward_last_turn
    cmp rdx, 33554432
    jae 375f // .huge
372: // .cached
.balign 32
373: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 373b // .forward_turn
374: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    vmovdqu ymmword ptr [rsi+r8-96], ymm0
    vmovdqu ymmword ptr [rsi+r8-64], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
375: // .huge
376: // .non_temporal
    sfence
.balign 32
377: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 377b // .non_temporal_turn
    sfence
    jmp 374b // .forward_last_turn

.balign 64, 0xCC
.globl {unsafe_arraycopy}
{unsafe_arraycopy}:
378:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
379: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 223b // jbyte_arraycopy.longer
    cmp rdx, 15
    ja 381f // .bytes_16_to_64
380: // .bytes_0_to_15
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
.balign 64, 0xCC
381: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {unsafe_setmemory}
{unsafe_setmemory}:
382:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
383: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 323b // jbyte_fill.longer
    cmp rdx, 15
    ja 385f // .bytes_16_to_64
384: // .bytes_0_to_15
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
.balign 64, 0xCC
385: // .bytes_16_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {memmove}
{memmove}:
386:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
387: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 16
    ja 223b // jbyte_arraycopy.longer
    cmp rdx, 3
    jbe 389f // .bytes_0_to_3
388: // .bytes_4_to_16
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
389: // .bytes_0_to_3
    test edx, edx
    je 390f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
390: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {memset}
{memset}:
391:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
392: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 16
    ja 323b // jbyte_fill.longer
    cmp rdx, 3
    jbe 394f // .bytes_0_to_3
393: // .bytes_4_to_16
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
394: // .bytes_0_to_3
    test edx, edx
    je 395f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
395: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.globl {end}
{end}:
    int3
