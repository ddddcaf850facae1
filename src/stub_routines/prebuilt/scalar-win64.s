// The scalar stubs for the win64 ABI, as the generator emits them.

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
202: // .any_size
    mov r8, rdx
    xor ecx, ecx
    sub r8, 32
    jb 204f // .under_32_left
.balign 32
203: // .turn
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
    jae 203b // .turn
204: // .under_32_left
    test r8b, 16
    je 205f // .under_16_left
    mov r9, qword ptr [rdi+rcx]
    mov r10, qword ptr [rdi+rcx+8]
    mov qword ptr [rsi+rcx], r9
    mov qword ptr [rsi+rcx+8], r10
    add rcx, 16
205: // .under_16_left
    test r8b, 8
    je 206f // .under_8_left
    mov r9, qword ptr [rdi+rcx]
    mov qword ptr [rsi+rcx], r9
    add rcx, 8
206: // .under_8_left
    test r8b, 4
    je 207f // .under_4_left
    mov r9d, dword ptr [rdi+rcx]
    mov dword ptr [rsi+rcx], r9d
    add rcx, 4
207: // .under_4_left
    test r8b, 2
    je 208f // .under_2_left
    movzx r9d, word ptr [rdi+rcx]
    mov word ptr [rsi+rcx], r9w
    add rcx, 2
208: // .under_2_left
    test r8b, 1
    je 209f // .under_1_left
    movzx r9d, byte ptr [rdi+rcx]
    mov byte ptr [rsi+rcx], r9b
    add rcx, 1
209: // .under_1_left
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jbyte_arraycopy}
{jbyte_arraycopy}:
210:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
211: // .entered
    xor eax, eax
212: // .any_size
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 202b // jbyte_disjoint_arraycopy.any_size
213: // .backward
    mov r8, rdx
    mov rcx, rdx
    sub r8, 32
    jb 215f // .under_32_left
.balign 32
214: // .turn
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
    jae 214b // .turn
215: // .under_32_left
    test r8b, 16
    je 216f // .under_16_left
    mov r9, qword ptr [rdi+rcx-8]
    mov r10, qword ptr [rdi+rcx-16]
    mov qword ptr [rsi+rcx-8], r9
    mov qword ptr [rsi+rcx-16], r10
    sub rcx, 16
216: // .under_16_left
    test r8b, 8
    je 217f // .under_8_left
    mov r9, qword ptr [rdi+rcx-8]
    mov qword ptr [rsi+rcx-8], r9
    sub rcx, 8
217: // .under_8_left
    test r8b, 4
    je 218f // .under_4_left
    mov r9d, dword ptr [rdi+rcx-4]
    mov dword ptr [rsi+rcx-4], r9d
    sub rcx, 4
218: // .under_4_left
    test r8b, 2
    je 219f // .under_2_left
    movzx r9d, word ptr [rdi+rcx-2]
    mov word ptr [rsi+rcx-2], r9w
    sub rcx, 2
219: // .under_2_left
    test r8b, 1
    je 220f // .under_1_left
    movzx r9d, byte ptr [rdi+rcx-1]
    mov byte ptr [rsi+rcx-1], r9b
    sub rcx, 1
220: // .under_1_left
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jshort_disjoint_arraycopy}
{jshort_disjoint_arraycopy}:
221:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
222: // .entered
    shl rdx, 1
    xor eax, eax
223: // .any_size
    mov r8, rdx
    xor ecx, ecx
    mov r9d, edi
    xor r9d, esi
    test r9b, 7
    jne 232f // .misaligned
    lea r9d, [rsi+rcx]
    test r9b, 2
    je 224f // .aligned_to_4
    cmp r8, 2
    jb 224f // .aligned_to_4
    sub r8, 2
    movzx r9d, word ptr [rdi+rcx]
    mov word ptr [rsi+rcx], r9w
    add rcx, 2
224: // .aligned_to_4
    lea r9d, [rsi+rcx]
    test r9b, 4
    je 225f // .aligned_to_8
    cmp r8, 4
    jb 225f // .aligned_to_8
    sub r8, 4
    mov r9d, dword ptr [rdi+rcx]
    mov dword ptr [rsi+rcx], r9d
    add rcx, 4
225: // .aligned_to_8
    sub r8, 32
    jb 227f // .under_32_left
.balign 32
226: // .turn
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
    jae 226b // .turn
227: // .under_32_left
    test r8b, 16
    je 228f // .under_16_left
    mov r9, qword ptr [rdi+rcx]
    mov r10, qword ptr [rdi+rcx+8]
    mov qword ptr [rsi+rcx], r9
    mov qword ptr [rsi+rcx+8], r10
    add rcx, 16
228: // .under_16_left
    test r8b, 8
    je 229f // .under_8_left
    mov r9, qword ptr [rdi+rcx]
    mov qword ptr [rsi+rcx], r9
    add rcx, 8
229: // .under_8_left
    test r8b, 4
    je 230f // .under_4_left
    mov r9d, dword ptr [rdi+rcx]
    mov dword ptr [rsi+rcx], r9d
    add rcx, 4
230: // .under_4_left
    test r8b, 2
    je 231f // .under_2_left
    movzx r9d, word ptr [rdi+rcx]
    mov word ptr [rsi+rcx], r9w
    add rcx, 2
231: // .under_2_left
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
232: // .misaligned
    sub r8, 8
    jb 234f // .under_8_left.2
.balign 32
233: // .turn.2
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
    jae 233b // .turn.2
234: // .under_8_left.2
    test r8b, 4
    je 235f // .under_4_left.2
    movzx r9d, word ptr [rdi+rcx]
    movzx r10d, word ptr [rdi+rcx+2]
    mov word ptr [rsi+rcx], r9w
    mov word ptr [rsi+rcx+2], r10w
    add rcx, 4
235: // .under_4_left.2
    test r8b, 2
    je 236f // .under_2_left.2
    movzx r9d, word ptr [rdi+rcx]
    mov word ptr [rsi+rcx], r9w
    add rcx, 2
236: // .under_2_left.2
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jshort_arraycopy}
{jshort_arraycopy}:
237:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
238: // .entered
    shl rdx, 1
    xor eax, eax
239: // .any_size
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 223b // jshort_disjoint_arraycopy.any_size
240: // .backward
    mov r8, rdx
    mov rcx, rdx
    mov r9d, edi
    xor r9d, esi
    test r9b, 7
    jne 249f // .misaligned
    lea r9d, [rsi+rcx]
    test r9b, 2
    je 241f // .aligned_to_4
    cmp r8, 2
    jb 241f // .aligned_to_4
    sub r8, 2
    movzx r9d, word ptr [rdi+rcx-2]
    mov word ptr [rsi+rcx-2], r9w
    sub rcx, 2
241: // .aligned_to_4
    lea r9d, [rsi+rcx]
    test r9b, 4
    je 242f // .aligned_to_8
    cmp r8, 4
    jb 242f // .aligned_to_8
    sub r8, 4
    mov r9d, dword ptr [rdi+rcx-4]
    mov dword ptr [rsi+rcx-4], r9d
    sub rcx, 4
242: // .aligned_to_8
    sub r8, 32
    jb 244f // .under_32_left
.balign 32
243: // .turn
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
    jae 243b // .turn
244: // .under_32_left
    test r8b, 16
    je 245f // .under_16_left
    mov r9, qword ptr [rdi+rcx-8]
    mov r10, qword ptr [rdi+rcx-16]
    mov qword ptr [rsi+rcx-8], r9
    mov qword ptr [rsi+rcx-16], r10
    sub rcx, 16
245: // .under_16_left
    test r8b, 8
    je 246f // .under_8_left
    mov r9, qword ptr [rdi+rcx-8]
    mov qword ptr [rsi+rcx-8], r9
    sub rcx, 8
246: // .under_8_left
    test r8b, 4
    je 247f // .under_4_left
    mov r9d, dword ptr [rdi+rcx-4]
    mov dword ptr [rsi+rcx-4], r9d
    sub rcx, 4
247: // .under_4_left
    test r8b, 2
    je 248f // .under_2_left
    movzx r9d, word ptr [rdi+rcx-2]
    mov word ptr [rsi+rcx-2], r9w
    sub rcx, 2
248: // .under_2_left
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
249: // .misaligned
    sub r8, 8
    jb 251f // .under_8_left.2
.balign 32
250: // .turn.2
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
    jae 250b // .turn.2
251: // .under_8_left.2
    test r8b, 4
    je 252f // .under_4_left.2
    movzx r9d, word ptr [rdi+rcx-2]
    movzx r10d, word ptr [rdi+rcx-4]
    mov word ptr [rsi+rcx-2], r9w
    mov word ptr [rsi+rcx-4], r10w
    sub rcx, 4
252: // .under_4_left.2
    test r8b, 2
    je 253f // .under_2_left.2
    movzx r9d, word ptr [rdi+rcx-2]
    mov word ptr [rsi+rcx-2], r9w
    sub rcx, 2
253: // .under_2_left.2
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jint_disjoint_arraycopy}
{jint_disjoint_arraycopy}:
254:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
255: // .entered
    shl rdx, 2
    xor eax, eax
256: // .any_size
    mov r8, rdx
    xor ecx, ecx
    mov r9d, edi
    xor r9d, esi
    test r9b, 7
    jne 263f // .misaligned
    lea r9d, [rsi+rcx]
    test r9b, 4
    je 257f // .aligned_to_8
    cmp r8, 4
    jb 257f // .aligned_to_8
    sub r8, 4
    mov r9d, dword ptr [rdi+rcx]
    mov dword ptr [rsi+rcx], r9d
    add rcx, 4
257: // .aligned_to_8
    sub r8, 32
    jb 259f // .under_32_left
.balign 32
258: // .turn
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
    jae 258b // .turn
259: // .under_32_left
    test r8b, 16
    je 260f // .under_16_left
    mov r9, qword ptr [rdi+rcx]
    mov r10, qword ptr [rdi+rcx+8]
    mov qword ptr [rsi+rcx], r9
    mov qword ptr [rsi+rcx+8], r10
    add rcx, 16
260: // .under_16_left
    test r8b, 8
    je 261f // .under_8_left
    mov r9, qword ptr [rdi+rcx]
    mov qword ptr [rsi+rcx], r9
    add rcx, 8
261: // .under_8_left
    test r8b, 4
    je 262f // .under_4_left
    mov r9d, dword ptr [rdi+rcx]
    mov dword ptr [rsi+rcx], r9d
    add rcx, 4
262: // .under_4_left
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
263: // .misaligned
    sub r8, 16
    jb 265f // .under_16_left.2
.balign 32
264: // .turn.2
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
    jae 264b // .turn.2
265: // .under_16_left.2
    test r8b, 8
    je 266f // .under_8_left.2
    mov r9d, dword ptr [rdi+rcx]
    mov r10d, dword ptr [rdi+rcx+4]
    mov dword ptr [rsi+rcx], r9d
    mov dword ptr [rsi+rcx+4], r10d
    add rcx, 8
266: // .under_8_left.2
    test r8b, 4
    je 267f // .under_4_left.2
    mov r9d, dword ptr [rdi+rcx]
    mov dword ptr [rsi+rcx], r9d
    add rcx, 4
267: // .under_4_left.2
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jint_arraycopy}
{jint_arraycopy}:
268:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
269: // .entered
    shl rdx, 2
    xor eax, eax
270: // .any_size
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 256b // jint_disjoint_arraycopy.any_size
271: // .backward
    mov r8, rdx
    mov rcx, rdx
    mov r9d, edi
    xor r9d, esi
    test r9b, 7
    jne 278f // .misaligned
    lea r9d, [rsi+rcx]
    test r9b, 4
    je 272f // .aligned_to_8
    cmp r8, 4
    jb 272f // .aligned_to_8
    sub r8, 4
    mov r9d, dword ptr [rdi+rcx-4]
    mov dword ptr [rsi+rcx-4], r9d
    sub rcx, 4
272: // .aligned_to_8
    sub r8, 32
    jb 274f // .under_32_left
.balign 32
273: // .turn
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
    jae 273b // .turn
274: // .under_32_left
    test r8b, 16
    je 275f // .under_16_left
    mov r9, qword ptr [rdi+rcx-8]
    mov r10, qword ptr [rdi+rcx-16]
    mov qword ptr [rsi+rcx-8], r9
    mov qword ptr [rsi+rcx-16], r10
    sub rcx, 16
275: // .under_16_left
    test r8b, 8
    je 276f // .under_8_left
    mov r9, qword ptr [rdi+rcx-8]
    mov qword ptr [rsi+rcx-8], r9
    sub rcx, 8
276: // .under_8_left
    test r8b, 4
    je 277f // .under_4_left
    mov r9d, dword ptr [rdi+rcx-4]
    mov dword ptr [rsi+rcx-4], r9d
    sub rcx, 4
277: // .under_4_left
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
278: // .misaligned
    sub r8, 16
    jb 280f // .under_16_left.2
.balign 32
279: // .turn.2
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
    jae 279b // .turn.2
280: // .under_16_left.2
    test r8b, 8
    je 281f // .under_8_left.2
    mov r9d, dword ptr [rdi+rcx-4]
    mov r10d, dword ptr [rdi+rcx-8]
    mov dword ptr [rsi+rcx-4], r9d
    mov dword ptr [rsi+rcx-8], r10d
    sub rcx, 8
281: // .under_8_left.2
    test r8b, 4
    je 282f // .under_4_left.2
    mov r9d, dword ptr [rdi+rcx-4]
    mov dword ptr [rsi+rcx-4], r9d
    sub rcx, 4
282: // .under_4_left.2
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jlong_disjoint_arraycopy}
{jlong_disjoint_arraycopy}:
283:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
284: // .entered
    shl rdx, 3
    xor eax, eax
285: // .any_size
    mov r8, rdx
    xor ecx, ecx
    sub r8, 32
    jb 287f // .under_32_left
.balign 32
286: // .turn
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
    jae 286b // .turn
287: // .under_32_left
    test r8b, 16
    je 288f // .under_16_left
    mov r9, qword ptr [rdi+rcx]
    mov r10, qword ptr [rdi+rcx+8]
    mov qword ptr [rsi+rcx], r9
    mov qword ptr [rsi+rcx+8], r10
    add rcx, 16
288: // .under_16_left
    test r8b, 8
    je 289f // .under_8_left
    mov r9, qword ptr [rdi+rcx]
    mov qword ptr [rsi+rcx], r9
    add rcx, 8
289: // .under_8_left
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jlong_arraycopy}
{jlong_arraycopy}:
290:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
291: // .entered
    shl rdx, 3
    xor eax, eax
292: // .any_size
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 285b // jlong_disjoint_arraycopy.any_size
293: // .backward
    mov r8, rdx
    mov rcx, rdx
    sub r8, 32
    jb 295f // .under_32_left
.balign 32
294: // .turn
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
    jae 294b // .turn
295: // .under_32_left
    test r8b, 16
    je 296f // .under_16_left
    mov r9, qword ptr [rdi+rcx-8]
    mov r10, qword ptr [rdi+rcx-16]
    mov qword ptr [rsi+rcx-8], r9
    mov qword ptr [rsi+rcx-16], r10
    sub rcx, 16
296: // .under_16_left
    test r8b, 8
    je 297f // .under_8_left
    mov r9, qword ptr [rdi+rcx-8]
    mov qword ptr [rsi+rcx-8], r9
    sub rcx, 8
297: // .under_8_left
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jbyte_fill}
{jbyte_fill}:
298:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
299: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
300: // .any_size
    mov r8, rdx
    xor ecx, ecx
    sub r8, 32
    jb 302f // .under_32_left
.balign 32
301: // .turn
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    mov qword ptr [rsi+rcx+16], rdi
    mov qword ptr [rsi+rcx+24], rdi
    add rcx, 32
    sub r8, 32
    jae 301b // .turn
302: // .under_32_left
    test r8b, 16
    je 303f // .under_16_left
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    add rcx, 16
303: // .under_16_left
    test r8b, 8
    je 304f // .under_8_left
    mov qword ptr [rsi+rcx], rdi
    add rcx, 8
304: // .under_8_left
    test r8b, 4
    je 305f // .under_4_left
    mov dword ptr [rsi+rcx], edi
    add rcx, 4
305: // .under_4_left
    test r8b, 2
    je 306f // .under_2_left
    mov word ptr [rsi+rcx], di
    add rcx, 2
306: // .under_2_left
    test r8b, 1
    je 307f // .under_1_left
    mov byte ptr [rsi+rcx], dil
    add rcx, 1
307: // .under_1_left
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jshort_fill}
{jshort_fill}:
308:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
309: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
310: // .any_size
    mov r8, rdx
    xor ecx, ecx
    lea r9d, [rsi+rcx]
    test r9b, 2
    je 311f // .aligned_to_4
    cmp r8, 2
    jb 311f // .aligned_to_4
    sub r8, 2
    mov word ptr [rsi+rcx], di
    add rcx, 2
311: // .aligned_to_4
    lea r9d, [rsi+rcx]
    test r9b, 4
    je 312f // .aligned_to_8
    cmp r8, 4
    jb 312f // .aligned_to_8
    sub r8, 4
    mov dword ptr [rsi+rcx], edi
    add rcx, 4
312: // .aligned_to_8
    sub r8, 32
    jb 314f // .under_32_left
.balign 32
313: // .turn
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    mov qword ptr [rsi+rcx+16], rdi
    mov qword ptr [rsi+rcx+24], rdi
    add rcx, 32
    sub r8, 32
    jae 313b // .turn
314: // .under_32_left
    test r8b, 16
    je 315f // .under_16_left
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    add rcx, 16
315: // .under_16_left
    test r8b, 8
    je 316f // .under_8_left
    mov qword ptr [rsi+rcx], rdi
    add rcx, 8
316: // .under_8_left
    test r8b, 4
    je 317f // .under_4_left
    mov dword ptr [rsi+rcx], edi
    add rcx, 4
317: // .under_4_left
    test r8b, 2
    je 318f // .under_2_left
    mov word ptr [rsi+rcx], di
    add rcx, 2
318: // .under_2_left
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jint_fill}
{jint_fill}:
319:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
320: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
321: // .any_size
    mov r8, rdx
    xor ecx, ecx
    lea r9d, [rsi+rcx]
    test r9b, 4
    je 322f // .aligned_to_8
    cmp r8, 4
    jb 322f // .aligned_to_8
    sub r8, 4
    mov dword ptr [rsi+rcx], edi
    add rcx, 4
322: // .aligned_to_8
    sub r8, 32
    jb 324f // .under_32_left
.balign 32
323: // .turn
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    mov qword ptr [rsi+rcx+16], rdi
    mov qword ptr [rsi+rcx+24], rdi
    add rcx, 32
    sub r8, 32
    jae 323b // .turn
324: // .under_32_left
    test r8b, 16
    je 325f // .under_16_left
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    add rcx, 16
325: // .under_16_left
    test r8b, 8
    je 326f // .under_8_left
    mov qword ptr [rsi+rcx], rdi
    add rcx, 8
326: // .under_8_left
    test r8b, 4
    je 327f // .under_4_left
    mov dword ptr [rsi+rcx], edi
    add rcx, 4
327: // .under_4_left
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jlong_fill}
{jlong_fill}:
328:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
329: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
330: // .any_size
    mov r8, rdx
    xor ecx, ecx
    sub r8, 32
    jb 332f // .under_32_left
.balign 32
331: // .turn
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    mov qword ptr [rsi+rcx+16], rdi
    mov qword ptr [rsi+rcx+24], rdi
    add rcx, 32
    sub r8, 32
    jae 331b // .turn
332: // .under_32_left
    test r8b, 16
    je 333f // .under_16_left
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi+rcx+8], rdi
    add rcx, 16
333: // .under_16_left
    test r8b, 8
    je 334f // .under_8_left
    mov qword ptr [rsi+rcx], rdi
    add rcx, 8
334: // .under_8_left
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {unsafe_arraycopy}
{unsafe_arraycopy}:
335:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
336: // .entered
    xor eax, eax
    mov ecx, esi
    or ecx, edx
    or ecx, edi
    test cl, 7
    je 292b // jlong_arraycopy.any_size
    test cl, 3
    je 270b // jint_arraycopy.any_size
    test cl, 1
    je 239b // jshort_arraycopy.any_size
    jmp 212b // jbyte_arraycopy.any_size

.balign 64, 0xCC
.globl {unsafe_setmemory}
{unsafe_setmemory}:
337:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
338: // .entered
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
    je 330b // jlong_fill.any_size
    test cl, 3
    je 321b // jint_fill.any_size
    test cl, 1
    je 310b // jshort_fill.any_size
    jmp 300b // jbyte_fill.any_size

.balign 64, 0xCC
.globl {memmove}
{memmove}:
339:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
340: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    jmp 212b // jbyte_arraycopy.any_size

.balign 64, 0xCC
.globl {memset}
{memset}:
341:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
342: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    jmp 300b // jbyte_fill.any_size

.globl {end}
{end}:
    int3
